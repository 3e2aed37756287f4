/* What makes a valid level a good one. */
#include "support/playable.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SEEDS = 100, MOST_ROOMS = 64 };

static const char *const layouts[] = {"grow", "templates", "corridors"};

/* The rooms and links of a small reply, secret ones left out. */
typedef struct {
    json_t *json;
    int32_t rooms, boss;
    int32_t doors[MOST_ROOMS];
    int32_t distance[MOST_ROOMS][MOST_ROOMS];
} Floor;

static int32_t int_at(const Floor *floor, const char *array, int32_t index, const char *name)
{
    return int_of(json_array_get(array_of(floor->json, array), (size_t)index), name);
}

static void measure(Floor *floor, int32_t without_link)
{
    for (int32_t a = 0; a < floor->rooms; a++) {
        floor->doors[a] = 0;
        for (int32_t b = 0; b < floor->rooms; b++) {
            floor->distance[a][b] = a == b ? 0 : MOST_ROOMS;
        }
    }
    for (int32_t i = 0; i < (int32_t)json_array_size(array_of(floor->json, "links")); i++) {
        int32_t a = int_at(floor, "links", i, "from");
        int32_t b = int_at(floor, "links", i, "to");
        if (i != without_link && max32(a, b) < floor->rooms) {
            floor->distance[a][b] = floor->distance[b][a] = 1;
            floor->doors[a]++;
            floor->doors[b]++;
        }
    }
    for (int32_t via = 0; via < floor->rooms; via++) {
        for (int32_t a = 0; a < floor->rooms; a++) {
            for (int32_t b = 0; b < floor->rooms; b++) {
                floor->distance[a][b] =
                    min32(floor->distance[a][b], floor->distance[a][via] + floor->distance[via][b]);
            }
        }
    }
}

static Floor generate(const char *layout, int32_t seed, int32_t rooms, const char *fields)
{
    Floor floor = {.rooms = rooms};
    floor.json = call_ok(OPERATION_DUNGEON, "{'seed':%d,'layout':'%s','rooms':%d,'omitTiles':true%s}", seed,
                         layout, rooms, fields);
    floor.boss = int_of(json_object_get(floor.json, "boss"), "room");
    measure(&floor, NONE);
    return floor;
}

/*
 * After two rooms, 2 of the 6 cells continue the line. After a line of three, 2 of 8 continue it; after a
 * bend the inner cell touches two rooms, and 2 of the other 6 make a T, as do 2 of the line's 8.
 */
START_TEST(plain_growth_draws_evenly_from_the_cells)
{
    enum { DRAWS = 9000 };
    int32_t lines = 0;
    int32_t tees = 0;
    int32_t eastward = 0;
    for (int32_t seed = 0; seed < DRAWS; seed++) {
        Floor floor = generate("grow", seed, 4, "");
        const json_t *grid = json_object_get(floor.json, "grid");
        lines += int_of(grid, "width") == 4 || int_of(grid, "height") == 4;
        tees += floor.doors[0] == 3 || floor.doors[1] == 3 || floor.doors[2] == 3;
        eastward += int_at(&floor, "rooms", 1, "gridX") > int_at(&floor, "rooms", 0, "gridX");
        json_decref(floor.json);
    }
    /* Each within four standard deviations. */
    ck_assert_double_eq_tol(lines, DRAWS / 3.0 * 2 / 8, 105);
    ck_assert_double_eq_tol(tees, DRAWS * (1 / 3.0 * 2 / 8 + 2 / 3.0 * 2 / 6), 175);
    ck_assert_double_eq_tol(eastward, DRAWS / 4.0, 165);
}
END_TEST

START_TEST(the_boss_is_a_dead_end_away_from_the_entrance)
{
    static const char *const extras[] = {",'locks':1", ",'loops':1", ",'loops':1,'bossRule':'last'",
                                         ",'secretRooms':1,'bossRule':'last'", ""};
    for (int32_t seed = 0; seed < 3 * SEEDS; seed++) {
        Floor floor = generate(layouts[_i], seed, 6 + seed % 13, extras[seed % COUNT_OF(extras)]);
        ck_assert_int_eq(floor.doors[floor.boss], 1);
        ck_assert_int_ge(floor.distance[0][floor.boss], 2);
        json_decref(floor.json);
    }
}
END_TEST

START_TEST(locks_are_spread_and_keys_take_a_detour)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Floor floor = generate(layouts[_i], seed, 30, ",'locks':3");
        int32_t length = floor.distance[0][floor.boss];
        for (int32_t i = 0; i < floor.rooms - 1; i++) {
            int32_t lock = int_at(&floor, "links", i, "lock");
            int32_t depth = max32(floor.distance[0][int_at(&floor, "links", i, "from")],
                                  floor.distance[0][int_at(&floor, "links", i, "to")]);
            ck_assert(lock == 0 || (depth > length * (lock - 1) / 3 && depth <= length * lock / 3));
        }
        for (int32_t key = 0; key < 3; key++) {
            int32_t room = int_at(&floor, "keys", key, "room");
            ck_assert_int_gt(floor.distance[0][room] + floor.distance[room][floor.boss], length);
        }
        json_decref(floor.json);
    }
}
END_TEST

START_TEST(loops_are_wide_where_there_is_space)
{
    for (int32_t seed = 0; seed < SEEDS / 4; seed++) {
        Floor floor = generate(layouts[_i], seed, 30, ",'loops':2");
        for (int32_t i = 0; i < floor.rooms + 1; i++) {
            measure(&floor, i);
            ck_assert_int_ge(
                floor.distance[int_at(&floor, "links", i, "from")][int_at(&floor, "links", i, "to")], 5);
        }
        json_decref(floor.json);
    }
}
END_TEST

/* -1 for a cell beside the boss room. */
static int32_t rooms_beside(const Floor *floor, int32_t x, int32_t y)
{
    int32_t count = 0;
    for (int32_t id = 0; id < floor->rooms; id++) {
        int32_t distance =
            abs(int_at(floor, "rooms", id, "gridX") - x) + abs(int_at(floor, "rooms", id, "gridY") - y);
        if (distance == 0 || (distance == 1 && id == floor->boss)) {
            return -1;
        }
        count += distance == 1;
    }
    return count;
}

START_TEST(a_secret_room_touches_most_rooms)
{
    for (int32_t seed = 0; seed < SEEDS / 4; seed++) {
        Floor floor = generate(layouts[_i], seed, 16, ",'secretRooms':1");
        int32_t touched =
            rooms_beside(&floor, int_at(&floor, "rooms", 16, "gridX"), int_at(&floor, "rooms", 16, "gridY"));
        const json_t *grid = json_object_get(floor.json, "grid");
        int32_t width = int_of(grid, "width");
        for (int32_t cell = 0; cell < width * int_of(grid, "height"); cell++) {
            ck_assert_int_le(rooms_beside(&floor, cell % width, cell / width), touched);
        }
        json_decref(floor.json);
    }
}
END_TEST

START_TEST(a_cave_has_room_for_a_prop_and_ten_enemies)
{
    static const char *const sizes[] = {"", ",'walkLength':1", ",'roomWidth':9,'roomHeight':13",
                                        ",'roomWidth':70,'roomHeight':20"};
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_decref(
            call_ok(OPERATION_DUNGEON,
                    "{'seed':%d,'layout':'corridors','locks':2%s,'items':["
                    "{'id':'idol','width':2,'height':2,'placement':'open','margin':1,'required':true},"
                    "{'id':'rat','min':10,'placement':'open','walkable':true,'required':true}]}",
                    seed, sizes[_i]));
    }
}
END_TEST

static int32_t total_link_length(const char *fields, int32_t *shortest)
{
    Floor floor = generate("corridors", 1, 60, fields);
    int32_t total = 0;
    *shortest = INT32_MAX;
    for (int32_t i = 0; i < floor.rooms - 1; i++) {
        total += int_at(&floor, "links", i, "length");
        *shortest = min32(*shortest, int_at(&floor, "links", i, "length"));
    }
    json_decref(floor.json);
    return total;
}

START_TEST(corridors_follow_their_fields)
{
    int32_t shortest = 0;
    int32_t every_junction = total_link_length(",'roomShare':1,'corridorLength':20", &shortest);
    ck_assert_int_ge(shortest, 20);
    ck_assert_int_lt(every_junction, 59 * 30);
    ck_assert_int_gt(total_link_length(",'roomShare':0.2,'corridorLength':20", &shortest),
                     2 * every_junction);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, plain_growth_draws_evenly_from_the_cells);
    tcase_add_loop_test(tests, the_boss_is_a_dead_end_away_from_the_entrance, 0, COUNT_OF(layouts));
    tcase_add_loop_test(tests, locks_are_spread_and_keys_take_a_detour, 0, COUNT_OF(layouts));
    tcase_add_loop_test(tests, loops_are_wide_where_there_is_space, 0, COUNT_OF(layouts));
    /* In the corridors layout the reply does not tell which empty cells hold a corridor. */
    tcase_add_loop_test(tests, a_secret_room_touches_most_rooms, 0, 2);
    tcase_add_loop_test(tests, a_cave_has_room_for_a_prop_and_ten_enemies, 0, 4);
    tcase_add_test(tests, corridors_follow_their_fields);
}
