/* What the parts of furnishing share. Here a room is any of a site's, and may be a corridor. */
#ifndef ITEMS_FURNISHER_H
#define ITEMS_FURNISHER_H

#include "items/furnishing.h"
#include "items/spots.h"

typedef struct {
    const Site *site;
    const Seed *seed;
    Job *job;
    const ItemRules *rules;
    Space *spaces;      /* by room */
    int32_t most_words; /* of one room's floor */
    Spots spots;
    Furnishing *out;              /* until the loot is rolled, a placement's room may be a corridor */
    const struct Misfit *misfits; /* of items of the whole floor */
    int32_t placed_at_misfits;    /* they hold while there are this many placements */
} Furnisher;

static inline bool has_type_for(const ItemSpec *item, const SiteRoom *room)
{
    return item->room_types.count == 0 || string_list_has(item->room_types, room->type)
           || (room->link != NONE && string_list_has(item->room_types, room->other_type));
}

static inline bool has_marker_for(const ItemSpec *item, const SiteRoom *room, Job *job)
{
    if (!*item->marker) {
        return true;
    }
    job_spend(job, room->markers.count);
    for (int32_t i = 0; i < room->markers.count; i++) {
        if (marker_takes(&room->markers.at[i], item)) {
            return true;
        }
    }
    return false;
}

static inline bool room_matches(const ItemSpec *item, const SiteRoom *room, Job *job)
{
    return within_bounds(room->depth, item->min_depth, item->max_depth) && has_type_for(item, room)
           && has_marker_for(item, room, job);
}

/* The rooms, or for its kind of item the corridors, are those from `first` to before `end`. */
typedef struct {
    int32_t first, end;
} RoomRange;

static inline RoomRange room_range(const Site *site, const ItemSpec *item)
{
    int32_t rooms = site->rooms.count;
    return item->placement == SPOT_CORRIDOR ? (RoomRange){rooms, rooms + site->corridor_count}
                                            : (RoomRange){0, rooms};
}

/* A certain item draws nothing. */
static inline bool is_lucky(const ItemSpec *item, Rng *rng)
{
    return item->chance == DECIMAL_ONE || rng_below(rng, DECIMAL_ONE) < item->chance;
}

/* budgets.c: each room spends its points. */
void spend_budget(Furnisher *furnisher, const ItemBudget *budget);

/*
 * rearrange.c: moves the last `placed` placements, which are the copies that `rooms` share, until the item
 * has its least number, or a bound on the search is reached. Returns how many there are then.
 */
int32_t rearrange_copies(Furnisher *furnisher, int32_t item, IntList rooms, int32_t placed, Rng *rng);

/* Draws up to `wanted` copies, and returns how many there was space for. */
static inline int32_t draw_copies(Furnisher *furnisher, int32_t index, IntList rooms, int32_t wanted,
                                  Rng *rng)
{
    Furnishing *out = furnisher->out;
    spots_find(&furnisher->spots, &out->items.at[index], rooms);
    Placement *placements = out->placements.at + out->placements.count;
    int32_t placed = 0;
    while (placed < wanted && spots_take(&furnisher->spots, rng, &placements[placed])) {
        placements[placed++].item = index;
    }
    out->placements.count += placed;
    return placed;
}

/* misfits.c: the same for an item with twins, which finds no spot where one of them has just found none. */
int32_t draw_twin_copies(Furnisher *furnisher, int32_t index, IntList rooms, int32_t wanted, Rng *rng);

/* refusals.c: both fail the job, for a required item. */
bool refuse_shortfall(const Furnisher *furnisher, IntList rooms, Shortfall shortfall);
bool refuse_unmatched(const Furnisher *furnisher, int32_t index);

#endif
