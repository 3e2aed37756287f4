/* Why a required item cannot be placed, and whether another seed may do. */
#include "items/furnisher.h"

/* Whether the rooms' boxes, if they were empty, would hold the least copies. */
static bool could_hold(const Site *site, const ItemSpec *item, IntList rooms)
{
    int32_t slack = item->margin - 2 - (item->placement == SPOT_OPEN ? 2 : 0);
    Point least = least_size(item);
    int64_t copies = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        const BitGrid *floor = site->rooms.at[rooms.at[i]].floor;
        copies += max32(floor->width + slack, 0) / (least.x + item->margin)
                  * (max32(floor->height + slack, 0) / (least.y + item->margin));
    }
    return copies >= item->min;
}

static const char *place_name(Shortfall shortfall, Job *job)
{
    if (shortfall.link != NONE) {
        return job_format(job, "the corridor of link %d", shortfall.link);
    }
    return shortfall.room == NONE ? "the dungeon" : job_format(job, "room %d", shortfall.room);
}

bool refuse_shortfall(const Furnisher *furnisher, IntList rooms, Shortfall shortfall)
{
    Job *job = furnisher->job;
    const Site *site = furnisher->site;
    const ItemSpec *item = &furnisher->out->items.at[shortfall.item];
    bool may_fit = site->shapes_vary || site->types_by_chance.count > 0 || item->chance < DECIMAL_ONE
                   || (site->corridors_vary && item->placement == SPOT_CORRIDOR)
                   || could_hold(site, item, rooms)
                   || (site->depths_vary && (item->min_depth > 0 || item->max_depth != NONE));
    return job_fail(
        job, ERROR_IMPOSSIBLE, job_format(job, "/items/%d", shortfall.item),
        "The required item \"%s\" has space for %d of its %d copies in %s.%s it earlier, lower its "
        "min, size%s or margin, or make the %s.",
        item->id, item->min - shortfall.missing, item->min, place_name(shortfall, job),
        may_fit ? " That depends on the seed, and another may work. To be certain, list" : " List",
        item->door_distance ? ", doorDistance" : "",
        item->placement == SPOT_CORRIDOR ? "corridors longer" : "rooms larger");
}

static bool refuse_unmarked(const Furnisher *furnisher, const ItemSpec *item, const char *pointer)
{
    return job_fail(furnisher->job, ERROR_IMPOSSIBLE, pointer,
                    "The required item \"%s\" matches no room: none of its types has free floor with the "
                    "marker \"%s\".%s the marker in a template that every floor has.",
                    item->id, item->marker,
                    furnisher->site->shapes_vary ? " Another seed may work. To be certain, draw" : " Draw");
}

static bool has_type_by_chance(const Site *site, const ItemSpec *item, Job *job)
{
    bool found = false;
    for (int32_t i = 0; !found && i < item->room_types.count; i++) {
        job_spend(job, site->types_by_chance.count);
        found = string_list_has(site->types_by_chance, item->room_types.at[i]);
    }
    return found;
}

bool refuse_unmatched(const Furnisher *furnisher, int32_t index)
{
    Job *job = furnisher->job;
    const Site *site = furnisher->site;
    const ItemSpec *item = &furnisher->out->items.at[index];
    const char *pointer = job_format(job, "/items/%d", index);
    RoomRange range = room_range(site, item);
    if (range.first == range.end) {
        return job_fail(job, ERROR_IMPOSSIBLE, pointer,
                        "The required item \"%s\" goes in corridors, and this map has no corridor tile.%s "
                        "its placement, or use a layout with a minCorridor of 3 or more.",
                        item->id,
                        site->corridors_vary
                            ? " That depends on the seed, and another may work. To be certain, change"
                            : " Change");
    }
    int32_t shallowest = INT32_MAX;
    int32_t deepest = 0;
    for (const SiteRoom *room = site->rooms.at + range.first; room < site->rooms.at + range.end; room++) {
        if (has_type_for(item, room) && has_marker_for(item, room, job)) {
            shallowest = min32(shallowest, room->depth);
            deepest = max32(deepest, room->depth);
        }
    }
    if (*item->marker && shallowest == INT32_MAX) {
        return refuse_unmarked(furnisher, item, pointer);
    }
    if (item->placement == SPOT_CORRIDOR && site->corridors_vary) {
        return job_fail(job, ERROR_IMPOSSIBLE, pointer,
                        "The required item \"%s\" matches no corridor. That depends on the seed, and another "
                        "may work. To be certain, leave out its roomTypes, minDepth and maxDepth.",
                        item->id);
    }
    if (shallowest == INT32_MAX && has_type_by_chance(site, item, job)) {
        return job_fail(job, ERROR_IMPOSSIBLE, pointer,
                        "The required item \"%s\" finds no room of its types. That depends on the seed, and "
                        "another may work. To be certain, give such a type to a room that every seed has.",
                        item->id);
    }
    /* Only the entrance is at depth 0, and it is there on every seed. */
    bool below_entrance = deepest > 0 && item->max_depth != 0;
    if (site->depths_vary && below_entrance && item->min_depth < site->rooms.count) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, pointer,
            "The required item \"%s\" matches no room with this seed, whose rooms of its types lie at "
            "depths %d to %d. That depends on the seed, and another may work. To be certain, leave out "
            "minDepth and maxDepth.",
            item->id, shallowest, deepest);
    }
    return job_fail(job, ERROR_IMPOSSIBLE, pointer,
                    "The required item \"%s\" matches no room. Change its roomTypes, minDepth or maxDepth.",
                    item->id);
}
