/* Rooms of several cells and of several shapes get their share of a floor. */
#include "support/call.h"
#include "support/suite.h"

#include <string.h>

enum { SEEDS = 60 };

static int32_t count_template(const json_t *level, const char *id)
{
    int32_t count = 0;
    for (size_t i = 0; i < json_array_size(array_of(level, "rooms")); i++) {
        count += strcmp(text_of(json_array_get(array_of(level, "rooms"), i), "template"), id) == 0;
    }
    return count;
}

START_TEST(an_entrance_of_several_cells_lies_on_the_map)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *level = call_ok(OPERATION_DUNGEON,
                                "{'version':2,'seed':%d,'layout':'templates','rooms':2,"
                                "'templates':[{'id':'L','cells':['##','# '],'rotate':true}]}",
                                seed);
        const json_t *entrance = json_array_get(array_of(level, "rooms"), 0);
        ck_assert_int_ge(int_of(entrance, "templateX"), 0);
        ck_assert_int_ge(int_of(entrance, "templateY"), 0);
        ck_assert_int_eq(int_of(json_object_get(level, "grid"), "cellWidth"), 14);
        ck_assert_int_eq(int_of(json_object_get(level, "grid"), "cellHeight"), 10);
        json_decref(level);
    }
}
END_TEST

START_TEST(plain_rooms_keep_their_weight_among_large_ones)
{
    int32_t plain = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *level = call_ok(OPERATION_DUNGEON,
                                "{'version':2,'seed':%d,'layout':'templates','rooms':10,"
                                "'templates':[{'id':'one','weight':4},{'id':'two','cells':['##']}]}",
                                seed);
        plain += count_template(level, "one");
        json_decref(level);
    }
    ck_assert_int_ge(plain, SEEDS * 7);
    ck_assert_int_le(plain, SEEDS * 9);
}
END_TEST

START_TEST(shaped_rooms_need_not_use_all_their_doors)
{
    json_t *level = call_ok(OPERATION_DUNGEON, "{'version':2,'seed':1,'layout':'templates','rooms':10,"
                                               "'templates':[{'id':'round','shape':'round'}]}");
    ck_assert_int_eq(count_template(level, "round"), 10);
    json_decref(level);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_entrance_of_several_cells_lies_on_the_map);
    tcase_add_test(tests, plain_rooms_keep_their_weight_among_large_ones);
    tcase_add_test(tests, shaped_rooms_need_not_use_all_their_doors);
}
