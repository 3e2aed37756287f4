/* Version 2's floors differ from seed to seed, and follow the fields that shape them. */
#include "support/call.h"
#include "support/suite.h"
#include "variety/requests.h"
#include "variety/tally.h"

enum { SEEDS = 200 };

static Variety measure(int32_t sample, int32_t layout, int32_t seeds)
{
    json_t *request = sample_request(sample, layout);
    Variety found = measure_variety(request, seeds);
    json_decref(request);
    ck_assert_int_eq(found.made, seeds);
    return found;
}

START_TEST(locked_floors_vary_in_depth_and_spread_their_rooms)
{
    Variety found = measure(SAMPLE_LOCKS, _i, SEEDS);
    ck_assert_int_ge(found.depths, 5);
    ck_assert_int_le(found.commonest_depth, SEEDS * 40 / 100);
    ck_assert_int_le(found.crowded_zone, SEEDS * 25 / 100);
    ck_assert_int_eq(found.key_in_special, 0);
}
END_TEST

START_TEST(a_loop_seldom_rings_the_secret_room)
{
    Variety found = measure(SAMPLE_SECRET, _i, SEEDS);
    ck_assert_int_le(found.ringed_secret, SEEDS * 25 / 100);
    ck_assert_int_ge(found.shapes, SEEDS * 97 / 100);
}
END_TEST

START_TEST(many_loops_leave_many_shapes)
{
    ck_assert_int_ge(measure(SAMPLE_LOOPS, _i, 100).shapes, 90);
}
END_TEST

START_TEST(a_tight_grid_has_no_usual_map)
{
    ck_assert_int_le(measure(SAMPLE_TIGHT, _i, 50).commonest_shape, 50 * 20 / 100);
}
END_TEST

START_TEST(branching_sets_how_deep_the_boss_lies)
{
    ck_assert_double_ge(measure(SAMPLE_UNBRANCHED, _i, SEEDS).mean_depth, 11);
    ck_assert_double_le(measure(SAMPLE_BRANCHED, _i, SEEDS).mean_depth, 6);
}
END_TEST

START_TEST(the_boss_takes_every_depth_within_its_bounds)
{
    Variety found = measure(SAMPLE_BOUNDED_DEPTH, _i, SEEDS);
    ck_assert_int_eq(found.least_depth, 6);
    ck_assert_int_eq(found.most_depth, 8);
    ck_assert_int_eq(found.depths, 3);
}
END_TEST

static bool has_a_fork(const json_t *level)
{
    enum { DEFAULT_ROOMS = 10 };
    int32_t links[DEFAULT_ROOMS] = {0};
    ck_assert_uint_eq(json_array_size(json_object_get(level, "rooms")), DEFAULT_ROOMS);
    const json_t *list = json_object_get(level, "links");
    for (size_t i = 0; i < json_array_size(list); i++) {
        int32_t from = int_of(json_array_get(list, i), "from");
        int32_t to = int_of(json_array_get(list, i), "to");
        if (++links[from] > 2 || ++links[to] > 2) {
            return true;
        }
    }
    return false;
}

START_TEST(a_default_floor_is_seldom_one_line_of_rooms)
{
    json_t *request = sample_request(SAMPLE_LOOPS, _i);
    const char *layout = json_string_value(json_object_get(request, "layout"));
    int32_t lines = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *level = call_ok(OPERATION_DUNGEON, "{'version':2,'seed':%d,'layout':'%s'}", seed, layout);
        lines += !has_a_fork(level);
        json_decref(level);
    }
    json_decref(request);
    ck_assert_int_le(lines, SEEDS * 5 / 100);
}
END_TEST

/* The measures can fail: they find what is wrong with version 1. */
START_TEST(version_1_is_found_to_be_alike)
{
    json_t *request = sample_request(SAMPLE_SECRET, 0);
    json_object_del(request, "version");
    ck_assert_int_gt(measure_variety(request, 50).ringed_secret, 45);
    json_decref(request);
    request = sample_request(SAMPLE_LOCKS, 0);
    json_object_del(request, "version");
    ck_assert_int_le(measure_variety(request, 50).depths, 3);
    json_decref(request);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, locked_floors_vary_in_depth_and_spread_their_rooms, 0, ALL_LAYOUTS);
    tcase_add_loop_test(tests, a_loop_seldom_rings_the_secret_room, 0, ALL_LAYOUTS);
    tcase_add_loop_test(tests, many_loops_leave_many_shapes, 0, ALL_LAYOUTS);
    tcase_add_loop_test(tests, a_tight_grid_has_no_usual_map, 0, GRID_LAYOUTS);
    tcase_add_loop_test(tests, branching_sets_how_deep_the_boss_lies, 0, ALL_LAYOUTS);
    tcase_add_loop_test(tests, the_boss_takes_every_depth_within_its_bounds, 0, ALL_LAYOUTS);
    tcase_add_loop_test(tests, a_default_floor_is_seldom_one_line_of_rooms, 0, ALL_LAYOUTS);
    tcase_add_test(tests, version_1_is_found_to_be_alike);
}
