/* Where and how often items are placed: chances, floors, doors, turns, corridors, markers and the search. */
#include "support/playable.h"
#include "support/suite.h"

/* A wall of the room parts the door from the tiles below it, which are near as the crow flies. */
#define HOOK "'rows':['#######','+.....#','#####.#','#.....#','#######']"
#define HALL "'rows':['#########','#.......#','#.......#','#.......#','#.......#','#.......#','####+####']"

static int32_t count_of(const json_t *reply, const char *list)
{
    return (int32_t)json_array_size(array_of(reply, list));
}

static const json_t *nth(const json_t *reply, const char *list, int32_t index)
{
    return json_array_get(array_of(reply, list), (size_t)index);
}

static char tile_under(const json_t *reply, const char *layer, const json_t *copy)
{
    const json_t *row = nth(json_object_get(reply, "tiles"), layer, int_of(copy, "y"));
    return json_string_value(row)[int_of(copy, "x")];
}

START_TEST(a_chance_gives_a_room_all_its_copies_or_none)
{
    json_t *reply = call_ok(OPERATION_DUNGEON,
                            "{'seed':1,'version':%d,'rooms':400,'items':[{'id':'a','min':2,'chance':0.25},"
                            "{'id':'never','chance':0}]}",
                            _i);
    int32_t copies = count_of(reply, "placements");
    ck_assert_msg(copies > 2 * 70 && copies < 2 * 130, "%d copies", copies);
    for (int32_t i = 0; i < copies; i++) {
        ck_assert_str_eq(text_of(nth(reply, "placements", i), "item"), "a");
        ck_assert_int_eq(int_of(nth(reply, "placements", i), "room"),
                         int_of(nth(reply, "placements", i ^ 1), "room"));
    }
    ck_assert_int_eq(count_of(reply, "unplaced"), 0);
    json_decref(reply);
}
END_TEST

START_TEST(a_chance_per_dungeon_is_drawn_once_for_the_floor)
{
    int32_t floors = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        json_t *reply = call_ok(
            OPERATION_DUNGEON, "{'seed':%d,'items':[{'id':'a','min':3,'per':'dungeon','chance':0.3}]}", seed);
        int32_t copies = count_of(reply, "placements");
        ck_assert(copies == 0 || copies == 3);
        floors += copies > 0;
        json_decref(reply);
    }
    ck_assert_msg(floors > 38 && floors < 82, "%d floors", floors);
}
END_TEST

START_TEST(an_item_exists_on_its_floors_alone_even_if_required)
{
    json_t *reply = call_ok(
        OPERATION_PLACEMENTS,
        "{'seed':1,'floor':%d," HALL ",'items':[{'id':'a','minFloor':2,'maxFloor':3,'required':true}]}", _i);
    ck_assert_int_eq(count_of(reply, "placements"), _i == 2 || _i == 3);
    ck_assert_int_eq(count_of(reply, "unplaced"), 0);
    json_decref(reply);
}
END_TEST

START_TEST(door_distance_is_measured_on_foot)
{
    json_t *reply =
        call_ok(OPERATION_PLACEMENTS,
                "{'seed':1," HOOK ",'items':[{'id':'a','min':11,'walkable':true,'doorDistance':%d}]}", _i);
    ck_assert_int_eq(count_of(reply, "placements"), 12 - _i);
    for (int32_t i = 0; i < count_of(reply, "placements"); i++) {
        int32_t x = int_of(nth(reply, "placements", i), "x");
        int32_t y = int_of(nth(reply, "placements", i), "y");
        ck_assert_int_ge(y == 1 ? x : y == 2 ? 6 : 12 - x, _i);
    }
    json_decref(reply);
}
END_TEST

START_TEST(door_distance_holds_for_the_whole_footprint_and_every_door)
{
    json_t *reply =
        call_ok(OPERATION_PLACEMENTS,
                "{'seed':%d,'rows':['########','+......+','########'],'items':[{'id':'a','width':2,"
                "'walkable':true,'doorDistance':3}]}",
                _i);
    ck_assert_int_eq(int_of(nth(reply, "placements", 0), "x"), 3);
    json_decref(reply);
}
END_TEST

START_TEST(a_turned_item_has_its_back_to_the_wall)
{
    int32_t seen = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        json_t *reply = call_ok(
            OPERATION_PLACEMENTS,
            "{'seed':%d," HALL ",'items':[{'id':'a','width':3,'placement':'wall','rotate':true}]}", seed);
        const json_t *copy = nth(reply, "placements", 0);
        int32_t turns = int_of(copy, "rotation") / 90;
        bool backs_on[4] = {int_of(copy, "y") == 1, int_of(copy, "x") == 7, int_of(copy, "y") == 5,
                            int_of(copy, "x") == 1};
        ck_assert(backs_on[turns]);
        ck_assert_int_eq(int_of(copy, turns % 2 ? "height" : "width"), 3);
        ck_assert_int_eq(int_of(copy, turns % 2 ? "width" : "height"), 1);
        seen |= 1 << turns;
        json_decref(reply);
    }
    ck_assert_int_eq(seen, 15);
}
END_TEST

START_TEST(an_item_that_fits_only_turned_needs_rotate)
{
    json_t *reply =
        call_ok(OPERATION_PLACEMENTS, "{'seed':1," HALL ",'items':[{'id':'a','height':6,'rotate':%s}]}",
                _i ? "true" : "false");
    ck_assert_int_eq(count_of(reply, "placements"), _i);
    ck_assert_int_eq(count_of(reply, "unplaced"), !_i);
    json_decref(reply);
}
END_TEST

START_TEST(each_corridor_gets_its_copies)
{
    json_t *reply = call_ok(OPERATION_DUNGEON,
                            "{'seed':%d,'version':%d,'layout':'corridors','items':[{'id':'trap','min':2,"
                            "'walkable':true,'placement':'corridor'}]}",
                            _i, 1 + _i % 2);
    int32_t copies[16] = {0};
    for (int32_t i = 0; i < count_of(reply, "placements"); i++) {
        const json_t *copy = nth(reply, "placements", i);
        ck_assert_int_eq(int_of(copy, "room"), NONE);
        ck_assert_int_eq(tile_under(reply, "rows", copy), ',');
        copies[int_of(copy, "link")]++;
    }
    for (int32_t link = 0; link < count_of(reply, "links"); link++) {
        ck_assert_int_eq(copies[link], 2);
    }
    json_decref(reply);
}
END_TEST

START_TEST(a_marked_tile_takes_its_own_items_and_no_others)
{
    json_t *reply = call_ok(OPERATION_DUNGEON,
                            "{'seed':%d,'layout':'templates','rooms':4,'sealDoors':true,"
                            "'legend':[{'symbol':'A','marker':'altar'}],'templates':[{'id':'t','rows':["
                            "'###+###','#A....#','#.....#','+.....+','#.....#','#....A#','###+###']}],"
                            "'items':[{'id':'dust','min':25,'walkable':true},"
                            "{'id':'idol','min':3,'walkable':true,'marker':'altar'}]}",
                            _i);
    int32_t idols = 0;
    for (int32_t i = 0; i < count_of(reply, "placements"); i++) {
        const json_t *copy = nth(reply, "placements", i);
        bool is_idol = strcmp(text_of(copy, "item"), "idol") == 0;
        ck_assert(is_idol == (tile_under(reply, "symbols", copy) == 'A'));
        idols += is_idol;
    }
    ck_assert_int_eq(idols, 8);
    json_decref(reply);
}
END_TEST

START_TEST(required_copies_are_rearranged_until_they_fit)
{
    for (int32_t seed = 0; seed < 100; seed++) {
        json_t *reply = call_checked(OPERATION_DUNGEON,
                                     "{'seed':%d,'roomWidth':7,'roomHeight':7,'items':[{'id':'a','min':%d,"
                                     "'width':2,'height':2,'placement':'open','margin':1,'required':true}]}",
                                     seed, _i);
        ck_assert_int_eq(count_of(reply, "placements"), 10L * _i);
        json_decref(reply);
    }
}
END_TEST

/* Guarantee 7, for an item that uses each new rule. */
START_TEST(a_later_item_changes_neither_the_map_nor_earlier_items)
{
    static const char *const rules[] = {"'chance':0.5", "'doorDistance':3", "'rotate':true,'width':2",
                                        "'placement':'corridor','walkable':true", "'budget':'b'"};
    static const char request[] =
        "{'seed':1,'version':%d,'layout':'corridors','budgets':[{'id':'b','base':2}],"
        "'items':[{'id':'first',%s}%s]}";
    int32_t version = 1 + _i % 2;
    json_t *bare = call_ok(OPERATION_DUNGEON, "{'seed':1,'version':%d,'layout':'corridors'}", version);
    json_t *one = call_ok(OPERATION_DUNGEON, request, version, rules[_i / 2], "");
    json_t *two =
        call_ok(OPERATION_DUNGEON, request, version, rules[_i / 2], ",{'id':'second','chance':0.9}");
    ck_assert(json_equal(json_object_get(bare, "tiles"), json_object_get(two, "tiles")));
    ck_assert_int_gt(count_of(one, "placements"), 0);
    ck_assert_int_gt(count_of(two, "placements"), count_of(one, "placements"));
    for (int32_t i = 0; i < count_of(one, "placements"); i++) {
        ck_assert(json_equal(nth(one, "placements", i), nth(two, "placements", i)));
    }
    json_decref(two);
    json_decref(one);
    json_decref(bare);
}
END_TEST

START_TEST(each_room_spends_the_points_of_its_depth_and_floor)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON,
                "{'seed':%d,'floor':%d,'budgets':[{'id':'b','base':-1,'perDepth':1.5,'perFloor':0.75}],"
                "'items':[{'id':'rat','budget':'b'},{'id':'ogre','budget':'b','cost':3,'max':1}]}",
                _i, _i);
    int32_t rats[10] = {0};
    int32_t ogres[10] = {0};
    for (int32_t i = 0; i < count_of(reply, "placements"); i++) {
        const json_t *copy = nth(reply, "placements", i);
        (strcmp(text_of(copy, "item"), "rat") == 0 ? rats : ogres)[int_of(copy, "room")]++;
    }
    for (int32_t room = 0; room < 10; room++) {
        int32_t quarters = -4 + 6 * int_of(nth(reply, "rooms", room), "depth") + 3 * (_i - 1);
        ck_assert_int_eq(rats[room] + 3 * ogres[room], quarters < 0 ? 0 : quarters / 4);
        ck_assert_int_le(ogres[room], 1);
    }
    json_decref(reply);
}
END_TEST

START_TEST(a_budget_buys_by_weight_and_only_what_fits)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON,
                "{'seed':1,'rooms':100,'budgets':[{'id':'b','base':4}],'items':["
                "{'id':'rat','budget':'b','weight':3},{'id':'bat','budget':'b'},"
                "{'id':'whale','budget':'b','width':20,'weight':50},{'id':'myth','budget':'b','weight':0}]}");
    int32_t bats = 0;
    ck_assert_int_eq(count_of(reply, "placements"), 400);
    for (int32_t i = 0; i < 400; i++) {
        const char *id = text_of(nth(reply, "placements", i), "item");
        ck_assert(strcmp(id, "rat") == 0 || strcmp(id, "bat") == 0);
        bats += *id == 'b';
    }
    ck_assert_msg(bats > 70 && bats < 130, "%d bats", bats);
    json_decref(reply);
}
END_TEST

#define ITEM(fields) "{'seed':1,'budgets':[{'id':'b'}],'items':[{'id':'a'," fields "}]}"

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {ITEM("'budget':'peril'"), "unknown_id", "/items/0/budget", "peril"},
    {ITEM("'budget':'b','cost':0"), "out_of_range", "/items/0/cost", "above 0"},
    {ITEM("'budget':'b','min':2"), "unusable_field", "/items/0/min", "budget"},
    {ITEM("'budget':'b','required':true"), "unusable_field", "/items/0/required", "budget"},
    {ITEM("'cost':2"), "unusable_field", "/items/0/cost", "without a budget"},
    {ITEM("'chance':1.5"), "out_of_range", "/items/0/chance", "1"},
    {ITEM("'placement':'corridor'"), "invalid_value", "/items/0/placement", "walkable"},
    {ITEM("'placement':'corridor','walkable':true,'required':true"), "impossible", "/items/0", "no corridor"},
    {ITEM("'marker':'altar','required':true"), "impossible", "/items/0", "altar"},
    {ITEM("'doorDistance':99,'required':true"), "impossible", "/items/0", "doorDistance"},
    {ITEM("'min':9,'width':3,'height':3,'margin':2,'required':true"), "impossible", "/items/0", "9 copies"},
};

START_TEST(a_bad_item_is_refused_by_name)
{
    expect_refusal(OPERATION_DUNGEON, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_chance_gives_a_room_all_its_copies_or_none, 1, 3);
    tcase_add_test(tests, a_chance_per_dungeon_is_drawn_once_for_the_floor);
    tcase_add_loop_test(tests, an_item_exists_on_its_floors_alone_even_if_required, 1, 5);
    tcase_add_loop_test(tests, door_distance_is_measured_on_foot, 1, 13);
    tcase_add_loop_test(tests, door_distance_holds_for_the_whole_footprint_and_every_door, 0, 5);
    tcase_add_test(tests, a_turned_item_has_its_back_to_the_wall);
    tcase_add_loop_test(tests, an_item_that_fits_only_turned_needs_rotate, 0, 2);
    tcase_add_loop_test(tests, each_corridor_gets_its_copies, 0, 10);
    tcase_add_loop_test(tests, a_marked_tile_takes_its_own_items_and_no_others, 0, 5);
    tcase_add_loop_test(tests, required_copies_are_rearranged_until_they_fit, 2, 5);
    tcase_add_loop_test(tests, a_later_item_changes_neither_the_map_nor_earlier_items, 0, 10);
    tcase_add_loop_test(tests, each_room_spends_the_points_of_its_depth_and_floor, 1, 9);
    tcase_add_test(tests, a_budget_buys_by_weight_and_only_what_fits);
    tcase_add_loop_test(tests, a_bad_item_is_refused_by_name, 0, COUNT_OF(refusals));
}
