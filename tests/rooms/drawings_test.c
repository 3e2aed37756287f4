/* What the checker cannot ask of one level: exact pictures, and that chance gives all that it may. */
#include "support/playable.h"
#include "support/suite.h"

#include <stdlib.h>

#define LEGEND                                                                                          \
    "'legend': [{'symbol': 'D', 'tile': 'door'}, {'symbol': '≈', 'tile': 'solid'},"                   \
    "{'symbol': '=', 'tile': 'terrain'}, {'symbol': 's', 'marker': 'spawn'}, {'symbol': '?', 'oneOf': " \
    "'..≈'},"                                                                                         \
    "{'symbol': '!', 'oneOf': '.≈', 'per': 'room'}], 'layout': 'templates'"

static const char *row_of(const json_t *level, const char *layer, size_t y)
{
    return json_string_value(json_array_get(array_of(json_object_get(level, "tiles"), layer), y));
}

/* Two rooms side by side, and the row of the map that goes through their doors. */
#define PAIR(fields, rows) fields "'templates': [{'id': 'a', 'mirror': true, 'rows': [" rows "]}]"

static const struct {
    const char *fields;
    int32_t width;
    const char *row;
} meetings[] = {
    {PAIR("", "'####', '#..D', '#..D', '####'"), 2, "#..+..#"},
    {PAIR("'walls': 'separate', ", "'####', '#..D', '#..D', '####'"), 2, "#..++..#"},
    {PAIR("", "'######', '#..#D#', '######'"), 1, "#..+++++..#"},
    {PAIR("", "'≈####', '≈#..D', '≈####'"), 1, "%#..++..#%"},
    {PAIR("'doorWidth': 2, ", "'####', '#..D', '####'"), 1, "#..+..#"},
    {PAIR("'doorWidth': 2, ", "'####', '#..+', '#..+', '####'"), 2, "#..+..#"},
    {PAIR("", "'######', '#s≈..D', '######'"), 1, "#%%..+..%%#"},
};

START_TEST(rooms_meet_as_drawn)
{
    json_t *level =
        call_checked(OPERATION_DUNGEON, "{'seed': 1, 'rooms': 2, " LEGEND ", %s}", meetings[_i].fields);
    ck_assert_str_eq(row_of(level, "rows", 1), meetings[_i].row);
    ck_assert_int_eq(int_of(json_array_get(array_of(level, "links"), 0), "width"), meetings[_i].width);
    json_decref(level);
}
END_TEST

START_TEST(a_row_of_plus_opens_only_door_width)
{
    json_t *level = call_checked(OPERATION_DUNGEON, "{'seed': 1, 'rooms': 2, " LEGEND ", " PAIR(
                                                        "", "'####', '#..+', '#..+', '#..+', '####'") "}");
    int32_t doors = 0;
    for (size_t y = 1; y <= 3; y++) {
        doors += row_of(level, "rows", y)[3] == '+';
    }
    ck_assert_int_eq(doors, 1);
    json_decref(level);
}
END_TEST

START_TEST(a_shared_wall_keeps_the_symbols_of_both_rooms)
{
    json_t *level =
        call_checked(OPERATION_DUNGEON, "{'seed': 1, 'rooms': 2, 'layout': 'templates', 'repeats': 'never',"
                                        "'legend': [{'symbol': 't', 'tile': 'wall'}], 'templates': [{'id': "
                                        "'west', 'rows': ['###t', '#..+', '####']},"
                                        "{'id': 'east', 'rows': ['####', '+..#', 't###']}]}");
    ck_assert_str_eq(row_of(level, "symbols", 0), "###t###");
    ck_assert_str_eq(row_of(level, "symbols", 2), "###t###");
    json_decref(level);
}
END_TEST

START_TEST(open_grows_a_drawing_only_for_floor_at_its_edge)
{
    static const char *const drawings[] = {"'...', '...'", "'     ', ' ... ', ' ... ', '     '"};
    json_t *level = call_checked(OPERATION_DUNGEON,
                                 "{'seed': 1, 'rooms': 1, 'layout': 'templates', 'templates': [{'id': 'a', "
                                 "'open': true, 'rows': [%s]}]}",
                                 drawings[_i]);
    ck_assert_str_eq(row_of(level, "rows", 0), "#####");
    ck_assert_str_eq(row_of(level, "rows", 1), "#...#");
    ck_assert_int_eq(int_of(json_array_get(array_of(level, "rooms"), 0), "templateX"), 1 - _i);
    json_decref(level);
}
END_TEST

/* Each bound is five standard deviations. */
START_TEST(one_of_draws_evenly_by_tile_or_by_room)
{
    enum { LEVELS = 300 };
    int32_t blocks = 0;
    int32_t unlike = 0;
    int32_t pillared = 0;
    for (int32_t seed = 0; seed < LEVELS; seed++) {
        json_t *level =
            call_checked(OPERATION_DUNGEON,
                         "{'seed': %d, 'rooms': 1, " LEGEND
                         ", 'templates': [{'id': 'a', 'rows': ['######', '#?\?!!#', '#....#', '######']}]}",
                         seed);
        const char *row = row_of(level, "rows", 1);
        blocks += row[1] == '%';
        unlike += row[1] != row[2];
        pillared += row[3] == '%';
        json_decref(level);
    }
    ck_assert_int_le(abs(blocks - LEVELS / 3), 41);
    ck_assert_int_le(abs(unlike - LEVELS * 4 / 9), 43);
    ck_assert_int_le(abs(pillared - LEVELS / 2), 43);
}
END_TEST

static const char *const layouts[] = {"'layout': 'templates', 'rooms': 6, 'sealDoors': true",
                                      "'layout': 'packed', 'rooms': 6",
                                      ("'graph': {'rules': 'free', 'nodes': [{'id': 0}, {'id': 1}], 'edges': "
                                       "[{'from': 0, 'to': 1, 'minRooms': 4}]}")};

START_TEST(every_orientation_and_size_gets_its_turn)
{
    uint32_t orientations = 0;
    uint32_t widths = 0;
    for (int32_t seed = 0; seed < 40; seed++) {
        json_t *level = call_checked(
            OPERATION_DUNGEON,
            "{'seed': %d, %s, 'templates': [{'id': 'plain', 'width': 5, 'height': 5, 'maxWidth': 8},"
            "{'id': 'drawn', 'min': 2, 'mirror': true, 'rotate': true, 'rows': ['##+##', '##..#', '+...+', "
            "'#...#', "
            "'##+##']}]}",
            seed, layouts[_i]);
        for (size_t i = 0; i < json_array_size(array_of(level, "rooms")); i++) {
            const json_t *room = json_array_get(array_of(level, "rooms"), i);
            if (strcmp(text_of(room, "template"), "plain") == 0) {
                widths |= 1U << int_of(room, "width");
            } else {
                orientations |= 1U << (int_of(room, "rotation") / 90
                                       + 4 * json_is_true(json_object_get(room, "mirrored")));
            }
        }
        json_decref(level);
    }
    ck_assert_uint_eq(orientations, 0xff);
    ck_assert_uint_eq(widths, 0xf << 5);
}
END_TEST

START_TEST(weight_0_gets_exactly_its_min)
{
    for (int32_t seed = 0; seed < 20; seed++) {
        json_t *level = call_checked(
            OPERATION_DUNGEON,
            "{'seed': %d, %s, 'templates': [{'id': 'plain'}, {'id': 'fixed', 'weight': 0, 'min': 2}]}", seed,
            layouts[_i]);
        int32_t copies = 0;
        for (size_t i = 0; i < json_array_size(array_of(level, "rooms")); i++) {
            copies += strcmp(text_of(json_array_get(array_of(level, "rooms"), i), "template"), "fixed") == 0;
        }
        ck_assert_int_eq(copies, 2);
        json_decref(level);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rooms_meet_as_drawn, 0, COUNT_OF(meetings));
    tcase_add_test(tests, a_row_of_plus_opens_only_door_width);
    tcase_add_test(tests, a_shared_wall_keeps_the_symbols_of_both_rooms);
    tcase_add_loop_test(tests, open_grows_a_drawing_only_for_floor_at_its_edge, 0, 2);
    tcase_add_test(tests, one_of_draws_evenly_by_tile_or_by_room);
    tcase_add_loop_test(tests, every_orientation_and_size_gets_its_turn, 0, COUNT_OF(layouts));
    tcase_add_loop_test(tests, weight_0_gets_exactly_its_min, 0, COUNT_OF(layouts));
}
