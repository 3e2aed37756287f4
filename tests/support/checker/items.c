/* Puts the placements down again one by one, and asks of each whether it may stand there. */
#include "support/checker/level.h"

typedef struct {
    const json_t *json;
    const char *id, *placement;
    int32_t width, height, margin;
    bool walkable;
} Item;

typedef struct {
    Level *level;
    LootBounds *loot;
    const json_t *placements, *unplaced;
    int32_t next_placement, next_unplaced;
    Box *footprints;  /* by placement */
    int32_t *blocker; /* by tile: the placement that blocks it */
} Replay;

/* The tiles that share a side with the box: above and below in turn, and then left and right. */
static int32_t rim_size(Box box)
{
    return 2 * (box.width + box.height);
}

static Point rim_point(Box box, int32_t n)
{
    if (n < 2 * box.width) {
        return (Point){box.x + n / 2, n % 2 ? box.y + box.height : box.y - 1};
    }
    return (Point){n % 2 ? box.x + box.width : box.x - 1, box.y + n / 2 - box.width};
}

static bool stays_free(const Level *level, Point point, Box taken)
{
    return tile(level, point)->kind == '.' && !tile(level, point)->blocked && !box_contains(taken, point);
}

static int32_t free_rim_tiles(const Level *level, Box box, Box taken)
{
    int32_t count = 0;
    for (int32_t i = 0; i < rim_size(box); i++) {
        count += stays_free(level, rim_point(box, i), taken);
    }
    return count;
}

/* The free floor was one piece, and stays so if the free tiles beside the box can still reach each other. */
static bool splits_floor(Level *level, Box box)
{
    int32_t unseen = free_rim_tiles(level, box, box);
    int32_t count = 0;
    level->searches++;
    for (int32_t i = 0; i < rim_size(box) && count == 0; i++) {
        if (stays_free(level, rim_point(box, i), box)) {
            search_add(level, &count, rim_point(box, i));
        }
    }
    for (int32_t i = 0; i < count && unseen > 0; i++) {
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(level->queue[i], side, 1);
            unseen -= box_contains(box, next);
            if (stays_free(level, next, box)) {
                search_add(level, &count, next);
            }
        }
    }
    return unseen > 0;
}

static const char *blocking_fault(const Replay *replay, Box box)
{
    Level *level = replay->level;
    for (int32_t i = 0; i < rim_size(box); i++) {
        const Tile *near = tile(level, rim_point(box, i));
        if (is_passage(near->kind)) {
            return "stands beside a door or corridor";
        }
        if (near->blocked
            && !free_rim_tiles(level, replay->footprints[replay->blocker[near - level->tiles]], box)) {
            return "walls in another item";
        }
    }
    if (!free_rim_tiles(level, box, box)) {
        return "has no free floor beside it";
    }
    return splits_floor(level, box) ? "splits its room" : NULL;
}

static bool suits_placement(const Level *level, const Item *item, int32_t room, Box box)
{
    if (same(item->placement, "open")) {
        return is_all_floor(level, box_grown(box, 1), room);
    }
    bool walls[2] = {false, false};
    for (int32_t i = 0; i < rim_size(box); i++) {
        walls[i < 2 * box.width] |= tile(level, rim_point(box, i))->kind == '#';
    }
    return walls[0] + walls[1] >= (same(item->placement, "corner") ? 2 : same(item->placement, "wall"));
}

/* A margin counts within one room. */
static Box margin_box(const Level *level, const Item *item, int32_t room, Box box)
{
    return box_intersection(box_grown(box, item->margin), level->rooms.at[room].box);
}

/* Why the item may not be put there now, or NULL. */
static const char *spot_fault(const Replay *replay, const Item *item, int32_t room, Point at)
{
    const Level *level = replay->level;
    Box box = {at.x, at.y, item->width, item->height};
    for (int32_t i = 0; i < area(box); i++) {
        if (!is_floor_of(level, nth_point(box, i), room)) {
            return "is off the floor of its room";
        }
        const Tile *under = tile(level, nth_point(box, i));
        if (under->marked || under->in_margin) {
            return under->marked ? "covers the entrance, the boss or a key"
                                 : "is on another item or its margin";
        }
    }
    if (!suits_placement(level, item, room, box)) {
        return "is not at its kind of spot";
    }
    Box around = margin_box(level, item, room, box);
    for (int32_t i = 0; i < area(around); i++) {
        if (is_floor_of(level, nth_point(around, i), room) && tile(level, nth_point(around, i))->occupied) {
            return "has another item in its margin";
        }
    }
    return item->walkable ? NULL : blocking_fault(replay, box);
}

static void put_down(Replay *replay, const Item *item, int32_t room, Box box)
{
    const Level *level = replay->level;
    Box around = margin_box(level, item, room, box);
    replay->footprints[replay->next_placement] = box;
    for (int32_t i = 0; i < area(around); i++) {
        Point at = nth_point(around, i);
        Tile *under = tile(level, at);
        under->in_margin |= is_floor_of(level, at, room);
        if (box_contains(box, at)) {
            under->occupied = true;
            under->blocked = !item->walkable;
            replay->blocker[under - level->tiles] = replay->next_placement;
        }
    }
}

static bool is_next(const json_t *list, int32_t index, const Item *item)
{
    return index < length_of(list) && same(got_text(element(list, index), "item"), item->id);
}

static void replay_copies(Replay *replay, const Item *item, const bool *matches, int32_t *counts)
{
    const Level *level = replay->level;
    const char *table = asked_text(item->json, "table", "");
    for (; is_next(replay->placements, replay->next_placement, item); replay->next_placement++) {
        const json_t *json = element(replay->placements, replay->next_placement);
        int32_t room = got_index(json, "room", level->rooms.count);
        Point at = got_point(level, json, "x", "y");
        REQUIRE(matches[room], "%s is in room %d, which does not match", item->id, room);
        REQUIRE(got_int(json, "width") == item->width && got_int(json, "height") == item->height,
                "%s has another size", item->id);
        const char *fault = spot_fault(replay, item, room, at);
        REQUIRE(!fault, "%s at %d,%d %s", item->id, at.x, at.y, fault);
        put_down(replay, item, room, (Box){at.x, at.y, item->width, item->height});
        check_drop(replay->loot, table, got(json, "loot", JSON_ARRAY));
        counts[room]++;
    }
}

/* Returns whether the copies fall short of `min`. `room` is NONE for the whole floor. */
static bool check_count(Replay *replay, const Item *item, Range range, int32_t room, int32_t count)
{
    REQUIRE(count <= range.max, "there are %d of %s in room %d", count, item->id, room);
    if (count >= range.min) {
        return false;
    }
    const json_t *report = element(replay->unplaced, replay->next_unplaced);
    REQUIRE(!asked_flag(item->json, "required"), "%s is required but missing", item->id);
    REQUIRE(is_next(replay->unplaced, replay->next_unplaced, item) && got_int(report, "room") == room
                && got_int(report, "missing") == range.min - count,
            "the shortfall of %s in room %d is not reported", item->id, room);
    replay->next_unplaced++;
    return true;
}

static void check_no_spot_is_left(const Replay *replay, const Item *item, int32_t room)
{
    Box box = replay->level->rooms.at[room].box;
    for (int32_t i = 0; i < area(box); i++) {
        Point at = nth_point(box, i);
        REQUIRE(spot_fault(replay, item, room, at), "%s is unplaced but fits at %d,%d", item->id, at.x, at.y);
    }
}

static bool *matching_rooms(const Level *level, const Item *item)
{
    const json_t *types = asked(item->json, "roomTypes");
    int32_t min_depth = asked_int(item->json, "minDepth", 0);
    int32_t max_depth = asked_int(item->json, "maxDepth", NONE);
    bool *matches = SCRATCH(bool, level->rooms.count);
    bool any = false;
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        matches[i] = (!types || names_type(types, room->type)) && room->depth >= min_depth
                     && (max_depth == NONE || room->depth <= max_depth);
        any |= matches[i];
    }
    REQUIRE(any || !asked_flag(item->json, "required"), "%s is required but matches no room", item->id);
    return matches;
}

static void replay_item(Replay *replay, const json_t *json)
{
    const Level *level = replay->level;
    Item item = {json,
                 asked_text(json, "id", ""),
                 asked_word(json, "placement", "any"),
                 asked_int(json, "width", 1),
                 asked_int(json, "height", 1),
                 asked_int(json, "margin", 0),
                 asked_flag(json, "walkable")};
    Range range = asked_range(json, "min", "max");
    const bool *matches = matching_rooms(level, &item);
    int32_t *counts = SCRATCH(int32_t, level->rooms.count);
    int32_t before = replay->next_placement;
    replay_copies(replay, &item, matches, counts);

    bool per_dungeon = same(asked_word(json, "per", "room"), "dungeon");
    bool floor_is_short =
        per_dungeon && check_count(replay, &item, range, NONE, replay->next_placement - before);
    for (int32_t room = 0; room < level->rooms.count; room++) {
        if (matches[room]
            && (per_dungeon ? floor_is_short : check_count(replay, &item, range, room, counts[room]))) {
            check_no_spot_is_left(replay, &item, room);
        }
    }
}

void check_items(Level *level)
{
    const json_t *items = asked(level->request, "items");
    Replay replay = {.level = level,
                     .loot = loot_bounds(level->request),
                     .placements = got(level->reply, "placements", JSON_ARRAY),
                     .unplaced = got(level->reply, "unplaced", JSON_ARRAY)};
    replay.footprints = SCRATCH(Box, length_of(replay.placements));
    replay.blocker =
        JOB_ARRAY(&checker_job, int32_t, (size_t)(level->width + 2) * (size_t)(level->height + 2));
    for (int32_t i = 0; i < length_of(items); i++) {
        replay_item(&replay, element(items, i));
    }
    REQUIRE(replay.next_placement == length_of(replay.placements), "placement %d is unknown or out of order",
            replay.next_placement);
    REQUIRE(replay.next_unplaced == length_of(replay.unplaced), "shortfall %d is none", replay.next_unplaced);
}
