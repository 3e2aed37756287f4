/* A room buys one copy at a time, by weight, from the items that it can still afford and has space for. */
#include "base/tally.h"
#include "items/furnisher.h"
#include "items/items.h"

enum { STEPS_PER_OFFER = 16 };

/* An item of the budget. */
typedef struct {
    int32_t index;
    const ItemSpec *item;
    bool is_on_floor;
    int32_t copies_left; /* in this room, or on the floor */
    RngLanes lanes;
    Rng rng; /* its spots in this room */
    Spots spots;
    bool has_spots; /* for this room */
} Offer;

typedef struct {
    Furnisher *furnisher;
    const BudgetSpec *budget;
    LIST(Offer) offers;
    Tally weights; /* by offer; 0 for one that the room cannot buy */
    RngLanes lanes;
    bool has_floor_caps;
} Shop;

/* Rooms take the lanes from 0 up, and never come near this one. */
enum { FLOOR_LANE = (1 << 16) - 1 };

static Shop shop_open(Furnisher *furnisher, const ItemBudget *budget)
{
    Job *job = furnisher->job;
    int32_t count = budget->items.count;
    Shop shop = {.furnisher = furnisher,
                 .budget = budget->spec,
                 .offers = {JOB_ZEROED(job, Offer, count), count},
                 .weights.sums = JOB_ARRAY(job, int64_t, count)};
    rng_open_lanes(&shop.lanes, furnisher->seed, STREAM_BUDGET, name_hash(budget->spec->id));
    for (int32_t i = 0; i < count; i++) {
        Offer *offer = &shop.offers.at[i];
        offer->index = budget->items.at[i];
        offer->item = &furnisher->rules->items.at[offer->index];
        offer->copies_left = offer->item->max;
        offer->is_on_floor = exists_on_floor(offer->item, furnisher->seed->floor);
        rng_open_lanes(&offer->lanes, furnisher->seed, STREAM_ITEM,
                       furnisher->rules->of_item[offer->index].tag);
        if (offer->item->per == PER_DUNGEON) {
            rng_open_lane(&offer->rng, &offer->lanes, FLOOR_LANE);
            offer->is_on_floor = offer->is_on_floor && is_lucky(offer->item, &offer->rng);
            shop.has_floor_caps = true;
        }
    }
    return shop;
}

static bool open_offer(Offer *offer, const SiteRoom *room, int32_t lane, Job *job)
{
    const ItemSpec *item = offer->item;
    job_spend(job, STEPS_PER_OFFER + item->room_types.count);
    if (!offer->is_on_floor || !room_matches(item, room, job)) {
        return false;
    }
    offer->has_spots = false;
    rng_open_lane(&offer->rng, &offer->lanes, lane);
    if (item->per == PER_DUNGEON) {
        return true;
    }
    offer->copies_left = item->max;
    return is_lucky(item, &offer->rng);
}

/* `room` lasts as long as the room is buying. */
static bool place_copy(Furnisher *furnisher, Offer *offer, IntList room)
{
    if (!offer->spots.job) {
        offer->spots = spots_new(furnisher->spaces, 1, furnisher->most_words, furnisher->most_words,
                                 offer->item->rotate, furnisher->job);
    }
    if (!offer->has_spots) {
        spots_find(&offer->spots, offer->item, room);
        offer->has_spots = true;
    }
    Placement copy = {.item = offer->index};
    if (!spots_take(&offer->spots, &offer->rng, &copy)) {
        return false;
    }
    furnisher->out->placements.at[furnisher->out->placements.count++] = copy;
    offer->copies_left--;
    return true;
}

static void spend_in_room(Shop *shop, int32_t index)
{
    Furnisher *furnisher = shop->furnisher;
    const SiteRoom *room = &furnisher->site->rooms.at[index];
    Decimal points = budget_points(shop->budget, room->depth, furnisher->seed->floor);
    for (int32_t i = 0; i < shop->offers.count; i++) {
        Offer *offer = &shop->offers.at[i];
        bool is_open = offer->item->cost <= points && open_offer(offer, room, index, furnisher->job);
        shop->weights.sums[i] = is_open ? offer->item->weight : 0;
    }
    job_spend(furnisher->job, STEPS_PER_OFFER + shop->offers.count);
    shop->weights = tally_from(shop->weights.sums, shop->offers.count);
    Rng rng;
    rng_open_lane(&rng, &shop->lanes, index);
    while (shop->weights.total > 0) {
        job_spend(furnisher->job, STEPS_PER_OFFER);
        int64_t rank = rng_below_wide(&rng, shop->weights.total);
        int32_t drawn = tally_find(&shop->weights, &rank);
        Offer *offer = &shop->offers.at[drawn];
        if (offer->item->cost <= points && offer->copies_left > 0
            && place_copy(furnisher, offer, (IntList){&index, 1})) {
            points -= offer->item->cost;
        } else {
            tally_add(&shop->weights, drawn, -offer->item->weight);
        }
    }
}

void spend_budget(Furnisher *furnisher, const ItemBudget *budget)
{
    Shop shop = shop_open(furnisher, budget);
    int32_t count = furnisher->site->rooms.count;
    int32_t *rooms = JOB_ARRAY(furnisher->job, int32_t, count);
    for (int32_t i = 0; i < count; i++) {
        rooms[i] = i;
    }
    /* Otherwise the rooms nearest the entrance would get all of an item that the floor has few of. */
    if (shop.has_floor_caps) {
        Rng rng;
        rng_open_lane(&rng, &shop.lanes, FLOOR_LANE);
        rng_shuffle(&rng, rooms, count);
    }
    for (int32_t i = 0; i < count; i++) {
        spend_in_room(&shop, rooms[i]);
    }
}

void warn_of_empty_budgets(BudgetList budgets, WarningList *warnings, Job *job)
{
    for (int32_t i = 0; i < budgets.count && warnings->count < MOST_WARNINGS; i++) {
        const BudgetSpec *budget = &budgets.at[i];
        if (budget->base < DECIMAL_ONE && budget->per_depth <= 0 && budget->per_floor == 0) {
            const char *detail =
                job_format(job, "No room has a point of the budget \"%s\". Raise base, perDepth or perFloor.",
                           budget->id);
            warn(warnings, (Warning){"no_effect", job_format(job, "/budgets/%d", i), detail}, job);
        }
    }
}
