/* What the graph layout owes beyond a valid map: varied shapes, compact maps and short links. */
#include "support/graph_shapes.h"
#include "support/playable.h"
#include "support/suite.h"

enum { SEEDS = 8 };

/* Which wall of a plain room a door is in. Opposite walls give opposite numbers. */
static int32_t wall_of(const json_t *room, int32_t x, int32_t y)
{
    x -= int_of(room, "x");
    y -= int_of(room, "y");
    return (x >= int_of(room, "width")) - (x < 0) + 2 * ((y >= int_of(room, "height")) - (y < 0));
}

/*
 * For each two links of a room, whether they leave by opposite walls. Mirroring, turning, stretching a
 * corridor and moving a door along its wall all leave this as it is.
 */
static uint64_t straight_ways(const json_t *dungeon)
{
    enum { MOST_ENDS = 64 };
    static const char *const keys[2][3] = {{"from", "fromX", "fromY"}, {"to", "toX", "toY"}};
    const json_t *links = array_of(dungeon, "links");
    int32_t rooms[MOST_ENDS];
    int32_t walls[MOST_ENDS];
    uint64_t ways = 0;
    ck_assert_uint_le(2 * json_array_size(links), MOST_ENDS);
    for (size_t end = 0; end < 2 * json_array_size(links); end++) {
        const json_t *link = json_array_get(links, end / 2);
        rooms[end] = int_of(link, keys[end % 2][0]);
        walls[end] = wall_of(json_array_get(array_of(dungeon, "rooms"), (size_t)rooms[end]),
                             int_of(link, keys[end % 2][1]), int_of(link, keys[end % 2][2]));
        for (size_t other = 0; other < end; other++) {
            ways = rooms[other] == rooms[end] ? 2 * ways + (walls[other] == -walls[end]) : ways;
        }
    }
    return ways;
}

START_TEST(shapes_differ_between_seeds_beyond_mirroring)
{
    enum { MAPS = 20, MOST_REPEATS = 2 };
    const char *graph = level_json(test_job(), 20, _i);
    uint64_t shapes[MAPS];
    int32_t repeats = 0;
    int32_t tall = 0;
    for (int32_t seed = 0; seed < MAPS; seed++) {
        json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
        const json_t *map = json_object_get(dungeon, "tiles");
        tall += int_of(map, "height") > int_of(map, "width");
        shapes[seed] = straight_ways(dungeon);
        for (int32_t earlier = 0; earlier < seed; earlier++) {
            repeats += shapes[earlier] == shapes[seed];
        }
        json_decref(dungeon);
    }
    ck_assert_int_le(repeats, MOST_REPEATS);
    /* Wide rooms must not make every map run from west to east. */
    ck_assert_int_gt(tall, 0);
}
END_TEST

START_TEST(maps_are_compact_and_links_short)
{
    enum { ROOMS = 30, FLOOR_TILES = ROOMS * 13 * 9, SHORT = 9 };
    const char *graph = level_json(test_job(), ROOMS, _i);
    int32_t tiles = 0;
    int32_t long_links = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
        const json_t *map = json_object_get(dungeon, "tiles");
        tiles += int_of(map, "width") * int_of(map, "height");
        for (size_t link = 0; link < json_array_size(array_of(dungeon, "links")); link++) {
            long_links += int_of(json_array_get(array_of(dungeon, "links"), link), "length") > SHORT;
        }
        json_decref(dungeon);
    }
    ck_assert_int_le(tiles, 5 * SEEDS * FLOOR_TILES);
    ck_assert_int_le(long_links, SEEDS * ROOMS / 5);
}
END_TEST

static int32_t longest_link(const char *graph, int32_t seed)
{
    json_t *dungeon = call_ok(OPERATION_DUNGEON, "{'seed':%d,'graph':%s}", seed, graph);
    int32_t longest = 0;
    for (size_t link = 0; link < json_array_size(array_of(dungeon, "links")); link++) {
        longest = max32(longest, int_of(json_array_get(array_of(dungeon, "links"), link), "length"));
    }
    json_decref(dungeon);
    return longest;
}

START_TEST(a_chain_of_loops_is_not_nested)
{
    ck_assert_int_le(longest_link(ladder_json(test_job(), 50), _i), 24);
}
END_TEST

START_TEST(a_long_path_does_not_shut_itself_in)
{
    ck_assert_int_le(longest_link(full_tree_json(test_job(), 1500, 1), _i), 24);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shapes_differ_between_seeds_beyond_mirroring, 0, 4);
    tcase_add_loop_test(tests, maps_are_compact_and_links_short, 0, 4);
    tcase_add_loop_test(tests, a_chain_of_loops_is_not_nested, 0, SEEDS);
    tcase_add_loop_test(tests, a_long_path_does_not_shut_itself_in, 0, 4);
}
