#include "items/items.h"

#include "base/limits.h"
#include "items/spots.h"

typedef struct {
    const Site *site;
    const Seed *seed;
    Job *job;
    Loot *loot;
    const ItemRules *rules;
    IntList matching;
    Spots spots;
    Furnishing *out;
} Furnisher;

static bool has_type_for(const ItemSpec *item, const SiteRoom *room)
{
    return item->room_types.count == 0 || string_list_has(item->room_types, room->type);
}

static IntList find_matching(Furnisher *furnisher, const ItemSpec *item)
{
    const Site *site = furnisher->site;
    job_spend(furnisher->job, (int64_t)site->rooms.count * (1 + item->room_types.count));
    IntList rooms = {furnisher->matching.at, 0};
    for (int32_t i = 0; i < site->rooms.count; i++) {
        const SiteRoom *room = &site->rooms.at[i];
        if (room->depth >= item->min_depth && (item->max_depth == NONE || room->depth <= item->max_depth)
            && has_type_for(item, room)) {
            rooms.at[rooms.count++] = i;
        }
    }
    return rooms;
}

/* The most copies that the item can come to: what it asks for, or what the rooms have area for. */
static int64_t most_copies(const Site *site, const ItemSpec *item, IntList rooms)
{
    int64_t copies = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        const BitGrid *floor = site->rooms.at[rooms.at[i]].floor;
        int32_t area = (floor->width - 2) * (floor->height - 2);
        copies += min32(item->max, area / (item->width * item->height));
    }
    return item->per == PER_DUNGEON && copies > item->max ? item->max : copies;
}

/* Judges by the most that could happen, so that a limit does not depend on the seed's luck. */
static bool plan_items(Furnisher *furnisher, ItemList items)
{
    Job *job = furnisher->job;
    int64_t copies = 0;
    int64_t rolls = 0;
    for (int32_t i = 0; i < items.count; i++) {
        const ItemSpec *item = &items.at[i];
        int32_t table = furnisher->rules->table_of[i];
        int64_t most = most_copies(furnisher->site, item, find_matching(furnisher, item));
        copies += most;
        rolls += table == NONE ? 0 : most * furnisher->rules->loot_tables.tables.at[table].extent.rolls;
        if (copies > LIMIT_PLACEMENTS || rolls > LIMIT_LOOT_ROLLS) {
            bool too_many = copies > LIMIT_PLACEMENTS;
            return job_fail(
                job, ERROR_LIMIT_EXCEEDED, job_format(job, "/items/%d", i),
                "With \"%s\", the items can pass the %s limit of %d. Lower max, or ask for fewer rooms.",
                item->id, too_many ? "placements" : "loot rolls",
                too_many ? LIMIT_PLACEMENTS : LIMIT_LOOT_ROLLS);
        }
    }
    furnisher->out->placements.at = JOB_ARRAY(job, Placement, copies);
    return true;
}

static void open_spaces(Furnisher *furnisher)
{
    const Site *site = furnisher->site;
    Job *job = furnisher->job;
    Space *spaces = JOB_ARRAY(job, Space, site->rooms.count);
    int32_t words = 0;
    for (int32_t i = 0; i < site->rooms.count; i++) {
        spaces[i] = space_open(site, &site->rooms.at[i], job);
        words += bitgrid_words(site->rooms.at[i].floor);
    }
    for (int32_t i = 0; i < site->marks.count; i++) {
        Mark mark = site->marks.at[i];
        Point origin = site->rooms.at[mark.room].origin;
        space_claim(&spaces[mark.room], (Box){mark.tile.x - origin.x, mark.tile.y - origin.y, 1, 1}, NONE,
                    false, job);
    }
    furnisher->spots = spots_new(spaces, site->rooms.count, words, job);
}

/* Whether the rooms' boxes, if they were empty, would hold the least copies. */
static bool could_hold(const Site *site, const ItemSpec *item, IntList rooms)
{
    int32_t slack = item->margin - 2 - (item->placement == SPOT_OPEN ? 2 : 0);
    int64_t copies = 0;
    for (int32_t i = 0; i < rooms.count; i++) {
        const BitGrid *floor = site->rooms.at[rooms.at[i]].floor;
        copies += max32(floor->width + slack, 0) / (item->width + item->margin)
                  * (max32(floor->height + slack, 0) / (item->height + item->margin));
    }
    return copies >= item->min;
}

static bool report_shortfall(Furnisher *furnisher, IntList rooms, Shortfall shortfall)
{
    Job *job = furnisher->job;
    const ItemSpec *item = &furnisher->out->items.at[shortfall.item];
    if (!item->required) {
        *LIST_PUSH(job, furnisher->out->unplaced) = shortfall;
        return true;
    }
    bool may_fit = furnisher->site->shapes_vary || could_hold(furnisher->site, item, rooms)
                   || (furnisher->site->depths_vary && (item->min_depth > 0 || item->max_depth != NONE));
    return job_fail(
        job, ERROR_IMPOSSIBLE, job_format(job, "/items/%d", shortfall.item),
        "The required item \"%s\" has space for %d of its %d copies in %s.%s it earlier, lower its "
        "min, size or margin, or make the rooms larger.",
        item->id, item->min - shortfall.missing, item->min,
        shortfall.room == NONE ? "the dungeon" : job_format(job, "room %d", shortfall.room),
        may_fit ? " That depends on the seed, and another may work. To be certain, list" : " List");
}

static bool refuse_unmatched(const Furnisher *furnisher, int32_t index)
{
    Job *job = furnisher->job;
    const Site *site = furnisher->site;
    const ItemSpec *item = &furnisher->out->items.at[index];
    const char *pointer = job_format(job, "/items/%d", index);
    int32_t shallowest = INT32_MAX;
    int32_t deepest = 0;
    for (int32_t i = 0; i < site->rooms.count; i++) {
        if (has_type_for(item, &site->rooms.at[i])) {
            shallowest = min32(shallowest, site->rooms.at[i].depth);
            deepest = max32(deepest, site->rooms.at[i].depth);
        }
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

/* Places the copies that `rooms` share. */
static bool place_group(Furnisher *furnisher, int32_t index, IntList rooms, RngLanes *spot_lanes,
                        RngLanes *loot_lanes)
{
    Furnishing *out = furnisher->out;
    const ItemSpec *item = &out->items.at[index];
    int32_t room = item->per == PER_ROOM ? rooms.at[0] : NONE;
    Rng rng;
    rng_open_lane(&rng, spot_lanes, max32(room, 0));
    int32_t wanted = rng_between(&rng, item->min, item->max);
    if (wanted == 0) {
        return true;
    }
    spots_find(&furnisher->spots, item, rooms);
    Placement *placements = out->placements.at + out->placements.count;
    int32_t placed = 0;
    while (placed < wanted && spots_take(&furnisher->spots, &rng, &placements[placed])) {
        placements[placed].item = index;
        placements[placed++].loot = (Drop){0};
    }
    out->placements.count += placed;
    if (furnisher->rules->table_of[index] != NONE) {
        rng_open_lane(&rng, loot_lanes, max32(room, 0));
        for (int32_t i = 0; i < placed; i++) {
            placements[i].loot = loot_roll(furnisher->loot, furnisher->rules->table_of[index], &rng);
        }
    }
    return placed >= item->min
           || report_shortfall(furnisher, rooms, (Shortfall){index, room, item->min - placed});
}

static bool place_item(Furnisher *furnisher, int32_t index)
{
    Job *job = furnisher->job;
    const ItemSpec *item = &furnisher->out->items.at[index];
    IntList rooms = find_matching(furnisher, item);
    if (item->required && rooms.count == 0) {
        return refuse_unmatched(furnisher, index);
    }
    uint64_t tag = name_hash(item->id);
    RngLanes spot_lanes;
    RngLanes loot_lanes;
    rng_open_lanes(&spot_lanes, furnisher->seed, STREAM_ITEM, tag);
    rng_open_lanes(&loot_lanes, furnisher->seed, STREAM_ITEM_LOOT, tag);
    if (item->per == PER_DUNGEON) {
        return place_group(furnisher, index, rooms, &spot_lanes, &loot_lanes);
    }
    job_spend(job, 16 * (int64_t)rooms.count);
    for (int32_t i = 0; i < rooms.count; i++) {
        if (!place_group(furnisher, index, (IntList){&rooms.at[i], 1}, &spot_lanes, &loot_lanes)) {
            return false;
        }
    }
    return true;
}

bool item_rules_prepare(ItemList items, TableList tables, Job *job, ItemRules *out)
{
    *out = (ItemRules){.items = items, .table_of = JOB_ARRAY(job, int32_t, items.count)};
    if (!loot_tables_prepare(tables, job, &out->loot_tables)) {
        return false;
    }
    for (int32_t i = 0; i < items.count; i++) {
        const char *table = items.at[i].table;
        out->table_of[i] = *table ? loot_tables_find(&out->loot_tables, table, job) : NONE;
        if (*table && out->table_of[i] == NONE) {
            return refuse_unknown_table(job, job_format(job, "/items/%d/table", i), table);
        }
    }
    return true;
}

bool furnish(const Site *site, const ItemRules *rules, Loot *loot, const Seed *seed, Job *job,
             Furnishing *out)
{
    ItemList items = rules->items;
    *out = (Furnishing){.items = items};
    loot_enter_floor(loot, seed->floor);
    Furnisher furnisher = {.site = site,
                           .seed = seed,
                           .job = job,
                           .loot = loot,
                           .rules = rules,
                           .matching = {JOB_ARRAY(job, int32_t, site->rooms.count), 0},
                           .out = out};
    if (!plan_items(&furnisher, items)) {
        return false;
    }
    if (items.count > 0) {
        open_spaces(&furnisher);
    }
    for (int32_t i = 0; i < items.count; i++) {
        if (!place_item(&furnisher, i)) {
            return false;
        }
    }
    return true;
}
