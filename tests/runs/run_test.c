/* What the floors of a run promise each other, on many seeds. */
#include "support/call.h"
#include "support/suite.h"

enum { SEEDS = 12, RELICS = 6 };

#define FURNITURE                                                                                           \
    "'items':[{'id':'chest','per':'dungeon','min':2,'table':'chest'},"                                      \
    "{'id':'dust','min':200,'walkable':true,'roomTypes':['boss']}],"                                        \
    "'tables':[{'id':'chest','entries':[{'table':'relics'}]},"                                              \
    "{'id':'relics','once':true,'fallback':'coins','entries':[{'id':'0'},{'id':'1'},{'id':'2'},{'id':'3'}," \
    "{'table':'rare'}]},{'id':'rare','entries':[{'id':'4'},{'id':'5'}]},"                                   \
    "{'id':'coins','entries':[{'id':'gold'}]}]"

/* Each has five floors. */
static const char *const plans[] = {
    "{'layout':'packed','mapWidth':60,'mapHeight':36,'rooms':8,'count':5}",
    "{'rooms':6,'count':5}",
    "{'rooms':1},{'rooms':8,'locks':2,'loops':1,'count':2},{'layout':'corridors','rooms':5},{'doorWidth':2}",
    ("{'graph':{'rules':'free','nodes':[{'id':'a'},{'id':'b'},{'id':'c'}],'edges':[{'from':'a','to':'b'},"
     "{'from':'b','to':'c','warp':true}]},'count':3},{'secretRooms':1,'count':2}"),
};

static json_t *run_of(int32_t plan, int32_t seed, const char *appended, int32_t only)
{
    return call_ok(OPERATION_RUN, "{'seed':%d,'only':%d,'floors':[%s%s]," FURNITURE "}", seed, only,
                   plans[plan], appended);
}

static json_t *floor_of(const json_t *run, size_t index)
{
    return json_array_get(array_of(run, "floors"), index);
}

static bool covers(const json_t *box, const json_t *mark)
{
    int32_t x = int_of(mark, "x") - int_of(box, "x");
    int32_t y = int_of(mark, "y") - int_of(box, "y");
    return x >= 0 && y >= 0 && x < int_of(box, "width") && y < int_of(box, "height");
}

/* Dust fills the boss room, so a tile that is not kept free gets some. */
static void expect_free_exit(const json_t *floor)
{
    const json_t *stairs = json_object_get(floor, "exit");
    const json_t *boss = json_object_get(floor, "boss");
    const json_t *rows = array_of(json_object_get(floor, "tiles"), "rows");
    ck_assert_int_eq(int_of(stairs, "room"), int_of(boss, "room"));
    ck_assert(covers(json_array_get(array_of(floor, "rooms"), (size_t)int_of(boss, "room")), stairs));
    ck_assert(json_string_value(json_array_get(rows, (size_t)int_of(stairs, "y")))[int_of(stairs, "x")]
              == '.');
    ck_assert(!json_equal(stairs, boss) && !json_equal(stairs, json_object_get(floor, "entrance")));
    const json_t *placements = array_of(floor, "placements");
    bool is_covered = false;
    for (size_t i = 0; i < json_array_size(placements); i++) {
        is_covered |= covers(json_array_get(placements, i), stairs);
    }
    ck_assert(!is_covered);
}

static void expect_stairs_to_meet(const json_t *above, const json_t *below)
{
    const json_t *stairs = json_object_get(above, "exit");
    const json_t *entrance = json_object_get(below, "entrance");
    ck_assert_int_eq(int_of(stairs, "x") + int_of(above, "originX"),
                     int_of(entrance, "x") + int_of(below, "originX"));
    ck_assert_int_eq(int_of(stairs, "y") + int_of(above, "originY"),
                     int_of(entrance, "y") + int_of(below, "originY"));
}

START_TEST(each_exit_is_free_and_above_the_next_entrance)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = run_of(_i, seed, "", NONE);
        ck_assert_uint_eq(json_array_size(array_of(run, "floors")), 5);
        for (size_t i = 0; i < 4; i++) {
            ck_assert_int_eq(int_of(floor_of(run, i), "floor"), (int32_t)i + 1);
            expect_free_exit(floor_of(run, i));
            expect_stairs_to_meet(floor_of(run, i), floor_of(run, i + 1));
        }
        ck_assert_int_eq(int_of(json_object_get(floor_of(run, 4), "exit"), "room"), NONE);
        json_decref(run);
    }
}
END_TEST

START_TEST(packed_floors_of_one_size_all_lie_at_the_origin)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = run_of(0, seed, "", NONE);
        for (size_t i = 0; i < 5; i++) {
            ck_assert(int_of(floor_of(run, i), "originX") == 0 && int_of(floor_of(run, i), "originY") == 0);
        }
        json_decref(run);
    }
}
END_TEST

START_TEST(only_is_that_floor_of_the_whole_run)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = run_of(_i, seed, "", NONE);
        for (int32_t only = 1; only <= 5; only++) {
            json_t *part = run_of(_i, seed, "", only);
            ck_assert_uint_eq(json_array_size(array_of(part, "floors")), 1);
            ck_assert_msg(json_equal(floor_of(part, 0), floor_of(run, (size_t)only - 1)), "seed %d, floor %d",
                          seed, only);
            json_decref(part);
        }
        json_decref(run);
    }
}
END_TEST

START_TEST(appending_a_floor_changes_no_earlier_map)
{
    static const char *const parts[] = {"tiles", "rooms", "links", "keys", "entrance", "boss", "originX"};
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = run_of(_i, seed, "", NONE);
        json_t *longer = run_of(_i, seed, ",{'rooms':3}", NONE);
        for (size_t i = 0; i < 5; i++) {
            for (int32_t k = 0; k < COUNT_OF(parts); k++) {
                ck_assert(json_equal(json_object_get(floor_of(run, i), parts[k]),
                                     json_object_get(floor_of(longer, i), parts[k])));
            }
        }
        json_decref(run);
        json_decref(longer);
    }
}
END_TEST

/* Gold is counted after the relics. */
static void count_loot(const json_t *floor, int32_t *amounts)
{
    const json_t *placements = array_of(floor, "placements");
    for (size_t i = 0; i < json_array_size(placements); i++) {
        const json_t *loot = array_of(json_array_get(placements, i), "loot");
        for (size_t k = 0; k < json_array_size(loot); k++) {
            char initial = *text_of(json_array_get(loot, k), "id");
            amounts[initial == 'g' ? RELICS : initial - '0'] += int_of(json_array_get(loot, k), "count");
        }
    }
}

START_TEST(ten_chests_hold_each_relic_once_and_then_gold)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = run_of(_i, seed, "", NONE);
        int32_t amounts[RELICS + 1] = {0};
        for (size_t i = 0; i < 5; i++) {
            count_loot(floor_of(run, i), amounts);
        }
        for (int32_t i = 0; i < RELICS; i++) {
            ck_assert_int_eq(amounts[i], 1);
        }
        ck_assert_int_eq(amounts[RELICS], 10 - RELICS);
        json_decref(run);
    }
}
END_TEST

START_TEST(a_floor_has_the_map_of_that_dungeon_and_its_own_lists_win)
{
    json_t *run = call_ok(OPERATION_RUN, "{'seed':'a','items':[{'id':'urn'}],"
                                         "'floors':[{},{'rooms':4,'items':[{'id':'rat'}]}]}");
    json_t *alone = call_ok(OPERATION_DUNGEON, "{'seed':'a','version':2,'floor':2,'rooms':4}");
    ck_assert(json_equal(json_object_get(floor_of(run, 1), "tiles"), json_object_get(alone, "tiles")));
    ck_assert_str_eq(text_of(json_array_get(array_of(floor_of(run, 0), "placements"), 0), "item"), "urn");
    ck_assert_str_eq(text_of(json_array_get(array_of(floor_of(run, 1), "placements"), 0), "item"), "rat");
    json_decref(run);
    json_decref(alone);
}
END_TEST

START_TEST(a_run_may_have_a_thousand_floors)
{
    json_t *run = call_ok(OPERATION_RUN, "{'seed':1,'floors':[{'count':1000,'rooms':2,'omitTiles':true}]}");
    ck_assert_int_eq(int_of(floor_of(run, 999), "floor"), 1000);
    expect_stairs_to_meet(floor_of(run, 998), floor_of(run, 999));
    json_decref(run);
}
END_TEST

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {"{}", "missing_field", "/floors", "floors"},
    {"{'floors':[{'count':3}],'only':4}", "out_of_range", "/only", "from 1 to 3"},
    {"{'floors':[{'count':0}]}", "out_of_range", "/floors/0/count", "10000"},
    {"{'floors':[{'count':10000},{}]}", "limit_exceeded", "/floors/1/count", "floors limit"},
    {"{'version':1,'floors':[{}]}", "unusable_field", "/version", "version to 2"},
    {"{'floors':[{},{'seed':1}]}", "unusable_field", "/floors/1/seed", "top"},
    {"{'floors':[{'floor':2}]}", "unusable_field", "/floors/0/floor", "place in the run"},
    {"{'floors':[{'room':2}]}", "unknown_field", "/floors/0/room", "rooms"},
    {"{'floors':[{'count':2},{'items':[{'id':'a','table':'t'}]}]}", "unknown_id", "/floors/1/items/0/table",
     "Floor 3"},
    {"{'floors':[{}],'items':[{'id':'a','budget':'foes'}]}", "unknown_id", "/items/0/budget", "foes"},
    {"{'floors':[{}],'tables':[{'id':'a','once':true,'fallback':'b','entries':[{'id':'x'}]}]}", "unknown_id",
     "/tables/0/fallback", "\"b\""},
};

START_TEST(a_bad_run_is_refused_by_name)
{
    expect_refusal(OPERATION_RUN, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

START_TEST(stairs_leave_space_for_the_packed_entrance_below)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = call_ok(OPERATION_RUN,
                              "{'seed':%d,'templates':[{'id':'p','width':5,'height':4,"
                              "'maxWidth':9,'maxHeight':6},{'id':'e','roomTypes':['entrance'],'rows':['###+##"
                              "#','#.....#','#.....#',"
                              "'#.....#','#######']}],'floors':[{'layout':'packed','mapWidth':80,'mapHeight':"
                              "24,'rooms':8,'count':10}]}",
                              seed);
        ck_assert_uint_eq(json_array_size(array_of(run, "floors")), 10);
        ck_assert(int_of(floor_of(run, 9), "originX") == 0 && int_of(floor_of(run, 9), "originY") == 0);
        json_decref(run);
    }
}
END_TEST

START_TEST(a_lone_packed_room_has_its_marker_on_the_stairs)
{
    json_t *run =
        call_ok(OPERATION_RUN,
                "{'seed':1,'legend':[{'symbol':'@','marker':'entrance'}],'templates':[{'id':'a','open':true,"
                "'rows':['@.....','......','......','......','......','......']}],"
                "'floors':[{'layout':'packed','mapWidth':99,'mapHeight':58,'rooms':1,'count':2}]}");
    const json_t *entrance = json_object_get(floor_of(run, 1), "entrance");
    const json_t *marker = json_array_get(array_of(floor_of(run, 1), "markers"), 0);
    ck_assert(int_of(entrance, "x") == int_of(marker, "x") && int_of(entrance, "y") == int_of(marker, "y"));
    ck_assert_int_eq(int_of(floor_of(run, 1), "originX"), 0);
    json_decref(run);
}
END_TEST

/* The entrance is as high as the map, so stairs above or below its one row of floor cannot be in it. */
START_TEST(a_packed_floor_that_cannot_lie_around_the_stairs_moves_its_origin)
{
    int32_t moved = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_t *run = call_ok(
            OPERATION_RUN,
            "{'seed':%d,'templates':[{'id':'p','width':3,'height':7},{'id':'e','roomTypes':['entrance'],"
            "'rows':['#####','#####','#####','#####','+...+','#####','#####','#####','#####']}],"
            "'floors':[{'layout':'packed','mapWidth':40,'mapHeight':9,'rooms':3,'count':2}]}",
            seed);
        expect_stairs_to_meet(floor_of(run, 0), floor_of(run, 1));
        moved += int_of(floor_of(run, 1), "originY") != 0;
        json_decref(run);
    }
    ck_assert_int_gt(moved, 0);
}
END_TEST

/* The stairs are drawn in the last room. A lock before it, or a way around the boss, keeps the exit out. */
START_TEST(the_exit_takes_its_marker_in_a_room_behind_the_boss)
{
    static const char *const endings[] = {"}", ",'needs':['k']}", "},{'from':'in','to':'down'}"};
    json_t *run = call_ok(
        OPERATION_RUN,
        "{'seed':1,'legend':[{'symbol':'>','marker':'exit'}],'templates':[{'id':'p'},"
        "{'id':'stairs','roomTypes':['down'],'open':true,'rows':['...','..>','...']}],"
        "'floors':[{'count':2,'keyTypes':[{'id':'k','held':1}],'graph':{'rules':'free',"
        "'nodes':[{'id':'in'},{'id':'lair','type':'boss'},{'id':'hall'},{'id':'down','type':'down'}],"
        "'edges':[{'from':'in','to':'lair'},{'from':'lair','to':'hall'},{'from':'hall','to':'down'%s]}}]}",
        endings[_i]);
    const json_t *stairs = json_object_get(floor_of(run, 0), "exit");
    const json_t *marker = json_array_get(array_of(floor_of(run, 0), "markers"), 0);
    ck_assert_int_eq(int_of(stairs, "room"), _i == 0 ? 3 : 1);
    ck_assert((int_of(stairs, "x") == int_of(marker, "x") && int_of(stairs, "y") == int_of(marker, "y"))
              == (_i == 0));
    expect_stairs_to_meet(floor_of(run, 0), floor_of(run, 1));
    json_decref(run);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_exit_is_free_and_above_the_next_entrance, 0, COUNT_OF(plans));
    tcase_add_test(tests, packed_floors_of_one_size_all_lie_at_the_origin);
    tcase_add_test(tests, a_packed_floor_that_cannot_lie_around_the_stairs_moves_its_origin);
    tcase_add_loop_test(tests, the_exit_takes_its_marker_in_a_room_behind_the_boss, 0, 3);
    tcase_add_test(tests, a_lone_packed_room_has_its_marker_on_the_stairs);
    tcase_add_test(tests, stairs_leave_space_for_the_packed_entrance_below);
    tcase_add_loop_test(tests, only_is_that_floor_of_the_whole_run, 0, COUNT_OF(plans));
    tcase_add_loop_test(tests, appending_a_floor_changes_no_earlier_map, 0, COUNT_OF(plans));
    tcase_add_loop_test(tests, ten_chests_hold_each_relic_once_and_then_gold, 0, COUNT_OF(plans));
    tcase_add_test(tests, a_floor_has_the_map_of_that_dungeon_and_its_own_lists_win);
    tcase_add_test(tests, a_run_may_have_a_thousand_floors);
    tcase_add_loop_test(tests, a_bad_run_is_refused_by_name, 0, COUNT_OF(refusals));
}
