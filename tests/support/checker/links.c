/* The links are the pieces of corridor and door tiles. */
#include "support/checker/level.h"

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
    REQUIRE(length > 0 && length == got_int(json, "length"), "the length of link %d is %d", index, length);
    if (same(level->layout, "graph") && !level->links.at[index].secret) {
        int32_t most = asked_int(level->request, "maxCorridor", NONE);
        REQUIRE(length >= asked_int(level->request, "minCorridor", 2) && (most == NONE || length <= most),
                "the length of link %d, %d, is out of bounds", index, length);
    }
}

/* A tile in a nook may be entered from several sides, and any of them can be the one that the room lists. */
static void check_end(Level *level, int32_t index, int32_t room, Point end, Sides *explained)
{
    LevelRoom *ended = &level->rooms.at[room];
    bool secret = level->links.at[index].secret;
    Sides sides = sides_onto(level, end, room);
    REQUIRE(sides, "link %d does not end beside room %d", index, room);
    REQUIRE(sides & (secret ? ended->secret_doors : ended->doors),
            "room %d does not list the door of link %d", room, index);
    explained[2 * room + secret] |= sides;
    ended->open_links += !secret;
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
        int32_t from = got_index(json, "from", level->rooms.count);
        int32_t to = got_index(json, "to", level->rooms.count);
        level->links.at[i] = (LevelLink){from, to, got_int(json, "lock"), got_flag(json, "secret")};
        const char *pair = job_format(&checker_job, "%d %d", min32(from, to), max32(from, to));
        REQUIRE(from != to && names_add(&pairs, pair, i) == i, "link %d joins rooms that are joined already",
                i);
        Point first = got_point(level, json, "fromX", "fromY");
        Point last = got_point(level, json, "toX", "toY");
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
