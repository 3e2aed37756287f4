#include "items/items.h"

#include "base/limits.h"
#include "items/furnisher.h"

/* `rooms` has space for all. */
static IntList find_matching(const Furnisher *furnisher, const ItemSpec *item, int32_t *rooms)
{
    RoomRange range = room_range(furnisher->site, item);
    job_spend(furnisher->job, (int64_t)(range.end - range.first) * (1 + item->room_types.count));
    int32_t count = 0;
    for (int32_t i = range.first; i < range.end; i++) {
        if (room_matches(item, &furnisher->site->rooms.at[i], furnisher->job)) {
            rooms[count++] = i;
        }
    }
    return (IntList){rooms, count};
}

/* The most copies that the item can come to: what it asks for, or what the rooms have area and points for. */
static int64_t most_copies(const Furnisher *furnisher, int32_t index, IntList rooms)
{
    const ItemSpec *item = &furnisher->rules->items.at[index];
    const ItemBudget *budget = furnisher->rules->of_item[index].budget;
    int64_t copies = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        const SiteRoom *room = &furnisher->site->rooms.at[rooms.at[i]];
        int32_t area = (room->floor->width - 2) * (room->floor->height - 2);
        int64_t most = min32(item->max, area / (item->width * item->height));
        int64_t affordable =
            budget ? budget_points(budget->spec, room->depth, furnisher->seed->floor) / item->cost : most;
        copies += affordable < most ? affordable : most;
    }
    return item->per == PER_DUNGEON && copies > item->max ? item->max : copies;
}

static int64_t most_rolls(const ItemRules *rules, int32_t item)
{
    int32_t table = rules->of_item[item].table;
    return table == NONE ? 0 : rules->loot_tables.tables.at[table].extent.rolls;
}

typedef struct {
    int64_t copies, rolls;
} Demand;

/* The items of a budget share its points, so together they come to no more than the best buy in each room. */
static Demand budget_demand(const Furnisher *furnisher, const ItemBudget *budget, int32_t *matching)
{
    const ItemRules *rules = furnisher->rules;
    Demand apart = {0};
    Decimal cheapest = INT64_MAX;
    int64_t dearest_loot = 0;
    for (int32_t i = 0; i < budget->items.count; i++) {
        int32_t index = budget->items.at[i];
        const ItemSpec *item = &rules->items.at[index];
        if (exists_on_floor(item, furnisher->seed->floor)) {
            int64_t copies = most_copies(furnisher, index, find_matching(furnisher, item, matching));
            int64_t rolls = most_rolls(rules, index);
            apart = (Demand){apart.copies + copies, apart.rolls + copies * rolls};
            cheapest = item->cost < cheapest ? item->cost : cheapest;
            dearest_loot = rolls > dearest_loot ? rolls : dearest_loot;
        }
    }
    int64_t together = 0;
    for (int32_t i = 0; i < furnisher->site->rooms.count; i++) {
        const SiteRoom *room = &furnisher->site->rooms.at[i];
        int64_t area = (int64_t)(room->floor->width - 2) * (room->floor->height - 2);
        int64_t affordable = budget_points(budget->spec, room->depth, furnisher->seed->floor) / cheapest;
        together += affordable < area ? affordable : area;
    }
    return (Demand){together < apart.copies ? together : apart.copies,
                    together * dearest_loot < apart.rolls ? together * dearest_loot : apart.rolls};
}

static Demand item_demand(const Furnisher *furnisher, int32_t index, int32_t *matching)
{
    const ItemSpec *item = &furnisher->rules->items.at[index];
    const ItemBudget *budget = furnisher->rules->of_item[index].budget;
    if (budget) {
        return budget->items.at[0] == index ? budget_demand(furnisher, budget, matching) : (Demand){0};
    }
    if (!exists_on_floor(item, furnisher->seed->floor)) {
        return (Demand){0};
    }
    int64_t copies = most_copies(furnisher, index, find_matching(furnisher, item, matching));
    return (Demand){copies, copies * most_rolls(furnisher->rules, index)};
}

/* Judges by the most that could happen, so that a limit does not depend on the seed's luck. */
static bool plan_items(Furnisher *furnisher, int32_t *matching)
{
    Job *job = furnisher->job;
    Demand all = {0};
    for (int32_t i = 0; i < furnisher->rules->items.count; i++) {
        Demand demand = item_demand(furnisher, i, matching);
        all = (Demand){all.copies + demand.copies, all.rolls + demand.rolls};
        if (all.copies > LIMIT_PLACEMENTS || all.rolls > LIMIT_LOOT_ROLLS) {
            bool too_many = all.copies > LIMIT_PLACEMENTS;
            return job_fail(
                job, ERROR_LIMIT_EXCEEDED, job_format(job, "/items/%d", i),
                "With \"%s\", the items can pass the %s limit of %d. Lower %s, or ask for fewer rooms.",
                furnisher->rules->items.at[i].id, too_many ? "placements" : "loot rolls",
                too_many ? LIMIT_PLACEMENTS : LIMIT_LOOT_ROLLS,
                furnisher->rules->of_item[i].budget ? "its budget" : "max");
        }
    }
    furnisher->out->placements.at = JOB_ARRAY(job, Placement, all.copies);
    return true;
}

static void open_spaces(Furnisher *furnisher)
{
    const Site *site = furnisher->site;
    Job *job = furnisher->job;
    int32_t count = site->rooms.count + site->corridor_count;
    Space *spaces = JOB_ARRAY(job, Space, count);
    int32_t words = 0;
    for (int32_t i = 0; i < count; i++) {
        space_open(&spaces[i], site, &site->rooms.at[i], job);
        if (furnisher->rules->uses_open_floor && i < site->rooms.count) {
            const BitGrid *floor = site->rooms.at[i].floor;
            bool is_as_before = i > 0 && floor == site->rooms.at[i - 1].floor;
            spaces[i].interior = is_as_before ? spaces[i - 1].interior : bitgrid_interior(job, floor).words;
        }
        words += bitgrid_words(site->rooms.at[i].floor);
        furnisher->most_words = max32(furnisher->most_words, bitgrid_words(site->rooms.at[i].floor));
    }
    for (int32_t i = 0; i < site->marks.count; i++) {
        Mark mark = site->marks.at[i];
        Point tile = point_minus(mark.tile, site->rooms.at[mark.room].origin);
        space_claim(&spaces[mark.room], (Box){tile.x, tile.y, 1, 1}, NONE, false, job);
        if (i < site->warp_count) {
            *LIST_PUSH(job, spaces[mark.room].warps) = tile;
        }
    }
    furnisher->spaces = spaces;
    furnisher->spots =
        spots_new(spaces, count, words, furnisher->most_words, furnisher->rules->uses_rotation, job);
}

static int32_t lane_of(const Site *site, const ItemSpec *item, int32_t room)
{
    if (item->per == PER_DUNGEON) {
        return 0;
    }
    return room < site->rooms.count ? room : site->rooms.at[room].link;
}

static bool report_shortfall(Furnisher *furnisher, int32_t index, IntList rooms, int32_t placed)
{
    const ItemSpec *item = &furnisher->out->items.at[index];
    Shortfall shortfall = {index, NONE, NONE, item->min - placed};
    if (item->per == PER_ROOM) {
        shortfall.link = furnisher->site->rooms.at[rooms.at[0]].link;
        shortfall.room = shortfall.link == NONE ? rooms.at[0] : NONE;
    }
    if (item->required) {
        return refuse_shortfall(furnisher, rooms, shortfall);
    }
    *LIST_PUSH(furnisher->job, furnisher->out->unplaced) = shortfall;
    return true;
}

/* Places the copies that `rooms` share. */
static bool place_group(Furnisher *furnisher, int32_t index, IntList rooms, Rng *rng)
{
    const ItemSpec *item = &furnisher->out->items.at[index];
    int32_t wanted = is_lucky(item, rng) ? rng_between(rng, item->min, item->max) : 0;
    if (wanted == 0) {
        return true;
    }
    int32_t placed = furnisher->rules->of_item[index].first_twin == NONE
                         ? draw_copies(furnisher, index, rooms, wanted, rng)
                         : draw_twin_copies(furnisher, index, rooms, wanted, rng);
    if (placed < item->min && item->required) {
        placed = rearrange_copies(furnisher, index, rooms, placed, rng);
    }
    return placed >= item->min || report_shortfall(furnisher, index, rooms, placed);
}

static bool place_item(Furnisher *furnisher, int32_t index, int32_t *matching)
{
    const ItemSpec *item = &furnisher->out->items.at[index];
    IntList rooms = find_matching(furnisher, item, matching);
    if (item->required && rooms.count == 0) {
        return refuse_unmatched(furnisher, index);
    }
    RngLanes lanes;
    Rng rng;
    rng_open_lanes(&lanes, furnisher->seed, STREAM_ITEM, furnisher->rules->of_item[index].tag);
    if (item->per == PER_DUNGEON) {
        rng_open_lane(&rng, &lanes, 0);
        return place_group(furnisher, index, rooms, &rng);
    }
    job_spend(furnisher->job, 16 * (int64_t)rooms.count);
    for (int32_t i = 0; i < rooms.count; i++) {
        rng_open_lane(&rng, &lanes, lane_of(furnisher->site, item, rooms.at[i]));
        if (!place_group(furnisher, index, (IntList){&rooms.at[i], 1}, &rng)) {
            return false;
        }
    }
    return true;
}

/* A budget buys its items in any order. Each item's copies keep theirs. */
static void sort_by_item(Furnishing *out, Job *job)
{
    job_spend(job, 4 * (int64_t)out->placements.count);
    int32_t *next = JOB_ZEROED(job, int32_t, out->items.count + 1);
    for (int32_t i = 0; i < out->placements.count; i++) {
        next[out->placements.at[i].item + 1]++;
    }
    for (int32_t i = 0; i < out->items.count; i++) {
        next[i + 1] += next[i];
    }
    Placement *sorted = JOB_ARRAY(job, Placement, out->placements.count);
    for (int32_t i = 0; i < out->placements.count; i++) {
        sorted[next[out->placements.at[i].item]++] = out->placements.at[i];
    }
    out->placements.at = sorted;
}

/* Also tells a corridor's placements from a room's. */
static void roll_loot(const Furnisher *furnisher, Loot *loot)
{
    const Furnishing *out = furnisher->out;
    RngLanes lanes;
    Rng rng;
    int32_t open_item = NONE;
    int32_t open_lane = NONE;
    for (int32_t i = 0; i < out->placements.count; i++) {
        Placement *copy = &out->placements.at[i];
        const ItemRule *rule = &furnisher->rules->of_item[copy->item];
        const SiteRoom *room = &furnisher->site->rooms.at[copy->room];
        copy->loot = (Drop){0};
        if (rule->table != NONE) {
            int32_t lane = lane_of(furnisher->site, &out->items.at[copy->item], copy->room);
            if (copy->item != open_item) {
                rng_open_lanes(&lanes, furnisher->seed, STREAM_ITEM_LOOT, rule->tag);
            }
            if (copy->item != open_item || lane != open_lane) {
                rng_open_lane(&rng, &lanes, lane);
            }
            open_item = copy->item;
            open_lane = lane;
            copy->loot = loot_roll(loot, rule->table, room->depth, &rng);
        }
        copy->link = room->link;
        copy->room = room->link == NONE ? copy->room : NONE;
    }
}

bool furnish(const Site *site, const ItemRules *rules, DropHistory *history, const Seed *seed, Job *job,
             Furnishing *out)
{
    bool tells_all = seed->version > 1;
    *out = (Furnishing){.items = rules->items,
                        .tells_rotation = tells_all || rules->uses_rotation,
                        .tells_link = tells_all || rules->uses_corridors};
    if (rules->items.count == 0) {
        return true;
    }
    Furnisher furnisher = {.site = site, .seed = seed, .job = job, .rules = rules, .out = out};
    int32_t *matching = JOB_ARRAY(job, int32_t, max32(site->rooms.count, site->corridor_count));
    if (!plan_items(&furnisher, matching)) {
        return false;
    }
    open_spaces(&furnisher);
    for (int32_t i = 0; i < rules->items.count; i++) {
        const ItemBudget *budget = rules->of_item[i].budget;
        if (budget && budget->items.at[0] == i) {
            spend_budget(&furnisher, budget);
        }
        if (!budget && exists_on_floor(&rules->items.at[i], seed->floor)
            && !place_item(&furnisher, i, matching)) {
            return false;
        }
    }
    if (rules->uses_budgets) {
        sort_by_item(out, job);
    }
    roll_loot(&furnisher, loot_new(&rules->loot_tables, seed->floor, history, job));
    return true;
}
