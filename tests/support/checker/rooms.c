/* The rooms are the pieces of floor, and the entrance, the boss and the keys lie on them. */
#include "support/checker/level.h"

static Sides got_sides(const json_t *room, const char *name)
{
    const char *letters = got_text(room, name);
    REQUIRE(same(letters, sides_name(sides_of(letters))), "%s \"%s\" is not in NESW order", name, letters);
    return sides_of(letters);
}

static void check_enclosed(const Level *level, Point point)
{
    for (int32_t i = 0; i < 9; i++) {
        Point near = nth_point((Box){point.x - 1, point.y - 1, 3, 3}, i);
        REQUIRE(tile(level, near)->kind != ' ', "tile %d,%d touches void", point.x, point.y);
    }
}

void check_rooms(Level *level)
{
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const json_t *json = element(got(level->reply, "rooms", JSON_ARRAY), i);
        Point center = got_point(level, json, "centerX", "centerY");
        REQUIRE(is_floor_of(level, center, NONE), "the centre of room %d is not on a floor of its own", i);
        claim_room(level, i, center);
        LevelRoom *room = &level->rooms.at[i];
        room->type = in_lower_case(got_text(json, "type"));
        REQUIRE(!strpbrk(got_text(json, "type"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
                "the type of room %d has capitals", i);
        room->depth = got_int(json, "depth");
        room->doors = got_sides(json, "doors");
        room->secret_doors = got_sides(json, "secretDoors");
    }
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            char kind = tile(level, at)->kind;
            REQUIRE(kind != '%' || level->version > 1, "unknown tile at %d,%d", at.x, at.y);
            if (kind == '.' || is_passage(kind)) {
                REQUIRE(!is_floor_of(level, at, NONE), "the floor at %d,%d is in no room", at.x, at.y);
                check_enclosed(level, at);
            }
        }
    }
}

static int32_t check_mark(Level *level, const json_t *mark, const char *name)
{
    int32_t room = got_index(mark, "room", level->rooms.count);
    Point at = got_point(level, mark, "x", "y");
    REQUIRE(is_floor_of(level, at, room), "%s is not on the floor of its room", name);
    REQUIRE(!tile(level, at)->marked, "%s shares its tile", name);
    tile(level, at)->marked = true;
    return room;
}

static bool is_open(const Level *level, Point point, int32_t room)
{
    return is_all_floor(level, (Box){point.x - 1, point.y - 1, 3, 3}, room);
}

bool stairs_crowd_entrance(const Level *level)
{
    Box room = level->rooms.at[level->entrance].box;
    Box leeway = box_grown(room, max32(room.width, room.height));
    bool is_below_stairs = json_object_get(level->reply, "exit") && got_int(level->reply, "floor") > 1
                           && asked_int(level->request, "mapWidth", 0) > 0;
    return is_below_stairs && asked(level->request, "templates")
           && !(on_map(level, (Point){leeway.x, leeway.y})
                && on_map(level, nth_point(leeway, area(leeway) - 1)));
}

void check_marks(Level *level)
{
    const json_t *entrance = got(level->reply, "entrance", JSON_OBJECT);
    const json_t *keys = got(level->reply, "keys", JSON_ARRAY);
    level->entrance = check_mark(level, entrance, "the entrance");
    level->boss = check_mark(level, got(level->reply, "boss", JSON_OBJECT), "the boss");
    for (int32_t i = 0; i < length_of(keys); i++) {
        check_mark(level, element(keys, i), "a key");
    }
    level->exit = level->boss;
    const json_t *stairs = json_object_get(level->reply, "exit");
    if (stairs && got_int(stairs, "room") != NONE) {
        level->exit = check_mark(level, stairs, "the exit");
    }
    /* With a legend, markers and terrain may keep it from one. */
    if (!asked(level->request, "legend") && !stairs_crowd_entrance(level)
        && !is_open(level, got_point(level, entrance, "x", "y"), level->entrance)) {
        Box box = level->rooms.at[level->entrance].box;
        for (int32_t i = 0; i < area(box); i++) {
            REQUIRE(!is_open(level, nth_point(box, i), level->entrance),
                    "the entrance is not on an open spot");
        }
    }
}
