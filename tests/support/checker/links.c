/* The links are the pieces of corridor and door tiles. */
#include "support/checker/level.h"

#include <stdlib.h>

/* The sides of the room through which the tile is entered. */
static Sides sides_onto(const Level *level, Point point, int32_t room)
{
    Sides sides = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        sides |= is_floor_of(level, point_moved(point, side, -1), room) ? side_bit(side) : 0;
    }
    return sides;
}

/* Spreads from the queue's tiles over their passage, but not onto `closed`. Returns the tiles up to `goal`.
 */
static int32_t spread(Level *level, int32_t *count, char closed, Point goal)
{
    int32_t to_goal = NONE;
    for (int32_t i = 0, length = 1; i < *count; length++) {
        for (int32_t wave_end = *count; i < wave_end; i++) {
            to_goal = point_equal(level->queue[i], goal) ? length : to_goal;
            for (Side side = NORTH; side <= WEST; side++) {
                Point next = point_moved(level->queue[i], side, 1);
                if (is_passage(tile(level, next)->kind) && tile(level, next)->kind != closed) {
                    search_add(level, count, next);
                }
            }
        }
    }
    return to_goal;
}

static void check_door(Level *level, int32_t index, Point first, char door, bool expected)
{
    const LevelLink *link = &level->links.at[index];
    int32_t size = claim_piece(level, first, index);
    int32_t count = 0;
    bool present = false;
    level->searches++;
    for (int32_t i = 0; i < size; i++) {
        if (tile(level, level->queue[i])->kind == door) {
            present = true;
        } else if (sides_onto(level, level->queue[i], link->from)) {
            search_add(level, &count, level->queue[i]);
        }
    }
    REQUIRE(present == expected, "the tiles and fields of link %d disagree on door %c", index, door);
    if (present) {
        spread(level, &count, door, first);
        for (int32_t i = 0; i < count; i++) {
            REQUIRE(!sides_onto(level, level->queue[i], link->to), "door %c of link %d can be passed by",
                    door, index);
        }
    }
}

static void check_passage(Level *level, int32_t index, Point first)
{
    const LevelLink *link = &level->links.at[index];
    REQUIRE(is_passage(tile(level, first)->kind) && tile(level, first)->piece == NONE,
            "link %d does not start on a passage of its own", index);
    int32_t size = claim_piece(level, first, index);
    for (int32_t i = 0; i < size; i++) {
        for (Side side = NORTH; side <= WEST; side++) {
            const Tile *near = tile(level, point_moved(level->queue[i], side, 1));
            REQUIRE(near->kind != '.' || near->piece == link->from || near->piece == link->to,
                    "link %d also opens into room %d", index, near->piece);
        }
    }
    check_door(level, index, first, 'S', link->secret);
    check_door(level, index, first, 'L', link->lock > 0);
}

static void check_length(Level *level, int32_t index, const json_t *json, Point first, Point last)
{
    int32_t count = 0;
    level->searches++;
    search_add(level, &count, first);
    int32_t length = spread(level, &count, '#', last);
    int32_t stated = got_int(json, "length");
    /* The edge of a wide link is longer or shorter than the shortest way, by its width at each bend. */
    bool is_right = level->links.at[index].width == 1
                        ? stated == length
                        : stated > abs(first.x - last.x) + abs(first.y - last.y);
    REQUIRE(length > 0 && is_right, "the length of link %d is %d", index, length);
    bool is_graph = same(level->layout, "graph");
    if (!hides_room(level, &level->links.at[index])) {
        int32_t least = asked_int(level->request, "minCorridor", 2);
        int32_t most = asked_int(level->request, "maxCorridor", NONE);
        REQUIRE((stated >= least || (!is_graph && least == 2)) && (most == NONE || stated <= most),
                "the length of link %d, %d, is out of bounds", index, stated);
    }
}

/* A cut through a thick wall goes around what a drawing has in it. */
static bool may_be_in_doorway(const Level *level, Point at)
{
    char kind = tile(level, at)->kind;
    return is_passage(kind) || (kind != '#' && kind != ' ' && asked(level->request, "legend"));
}

static int32_t doorway_beyond(const Level *level, Point start, Side side)
{
    int32_t tiles = 0;
    while (may_be_in_doorway(level, point_moved(start, side, tiles + 1))) {
        tiles++;
    }
    return tiles;
}

/* The sides of the room on which the tile starts a doorway that is this wide. Floor is behind some of it. */
static Sides doorway_sides(const Level *level, Point end, int32_t room, int32_t width)
{
    Sides sides = 0;
    for (Side along = EAST; along <= SOUTH; along++) {
        int32_t before = doorway_beyond(level, end, side_opposite(along));
        int32_t after = doorway_beyond(level, end, along);
        bool is_first = !is_passage(tile(level, point_moved(end, along, -1))->kind);
        for (int32_t i = -before; after + (is_first ? before : 0) >= width - 1 && i <= after; i++) {
            Point at = point_moved(end, along, i);
            sides |= is_passage(tile(level, at)->kind)
                         ? sides_onto(level, at, room) & sides_of(along == EAST ? "NS" : "EW")
                         : 0;
        }
    }
    return sides;
}

static void check_width(const Level *level, int32_t index)
{
    int32_t width = level->links.at[index].width;
    REQUIRE(asked(level->request, "legend") ? width > 0 : width == asked_int(level->request, "doorWidth", 1),
            "link %d has width %d", index, width);
}

static void check_warp_end(Level *level, int32_t index, int32_t room, Point end)
{
    REQUIRE(is_floor_of(level, end, room) && !tile(level, end)->marked,
            "warp %d is not on free floor of room %d", index, room);
    tile(level, end)->marked = tile(level, end)->is_warp = true;
    level->rooms.at[room].open_links++;
}

static LevelLink read_link(const Level *level, const json_t *json)
{
    LevelLink link = {.json = json,
                      .from = got_index(json, "from", level->rooms.count),
                      .to = got_index(json, "to", level->rooms.count),
                      .lock = got_int(json, "lock"),
                      .width = 1,
                      .secret = got_flag(json, "secret")};
    if (level->version > 1) {
        link.width = got_int(json, "width");
        link.one_way = got_flag(json, "oneWay");
        link.shortcut = got_flag(json, "shortcut");
        link.warp = got_flag(json, "warp");
    }
    return link;
}

/* A tile in a nook may be entered from several sides, and any of them can be the one that the room lists. */
static void check_end(Level *level, int32_t index, int32_t room, Point end, Sides *explained)
{
    LevelRoom *ended = &level->rooms.at[room];
    bool secret = level->links.at[index].secret;
    Sides sides = level->version == 1 ? sides_onto(level, end, room)
                                      : doorway_sides(level, end, room, level->links.at[index].width);
    REQUIRE(sides, "link %d does not end beside room %d, at its full width", index, room);
    REQUIRE(sides & (secret ? ended->secret_doors : ended->doors),
            "room %d does not list the door of link %d", room, index);
    explained[2 * room + secret] |= sides;
    ended->open_links += !hides_room(level, &level->links.at[index]);
}

void check_links(Level *level)
{
    const json_t *links = got(level->reply, "links", JSON_ARRAY);
    Sides *explained = SCRATCH(Sides, 2 * level->rooms.count);
    NameIndex pairs = names_new(&checker_job, length_of(links));
    level->links.at = SCRATCH(LevelLink, length_of(links));
    level->links.count = length_of(links);
    for (int32_t i = 0; i < level->links.count; i++) {
        const json_t *json = element(links, i);
        LevelLink link = level->links.at[i] = read_link(level, json);
        int32_t from = link.from;
        int32_t to = link.to;
        Point first = got_point(level, json, "fromX", "fromY");
        Point last = got_point(level, json, "toX", "toY");
        if (link.warp) {
            REQUIRE(got_int(json, "length") == 0, "warp %d has a length", i);
            check_warp_end(level, i, from, first);
            check_warp_end(level, i, to, last);
            continue;
        }
        const char *pair = job_format(&checker_job, "%d %d", min32(from, to), max32(from, to));
        REQUIRE(from != to && names_add(&pairs, pair, i) == i, "link %d joins rooms that are joined already",
                i);
        check_width(level, i);
        check_passage(level, i, first);
        check_length(level, i, json, first, last);
        check_end(level, i, from, first, explained);
        check_end(level, i, to, last, explained);
    }
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        REQUIRE(!(room->doors & ~explained[2 * i]) && !(room->secret_doors & ~explained[2 * i + 1]),
                "room %d lists a door that it does not have", i);
    }
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            REQUIRE(!is_passage(tile(level, at)->kind) || tile(level, at)->piece != NONE,
                    "the passage at %d,%d is in no link", at.x, at.y);
        }
    }
}
