/* Template sets, the roles of a designer's rooms, and refusals. */
#include "support/playable.h"
#include "support/suite.h"

#include <string.h>

#define DEAD_ENDS \
    "{'id':'N','doors':'N'},{'id':'E','doors':'E'},{'id':'S','doors':'S'},{'id':'W','doors':'W'}"
#define STRAIGHTS "{'id':'NS','doors':'NS'},{'id':'EW','doors':'EW'}"
#define BENDS \
    "{'id':'NE','doors':'NE'},{'id':'ES','doors':'ES'},{'id':'SW','doors':'SW'},{'id':'NW','doors':'NW'}"
#define CROSS "{'id':'NESW'}"

/* Each template is named after its doors. */
static const char *const closing_sets[] = {
    "'rooms':40",
    "'rooms':23,'templates':[" DEAD_ENDS "," STRAIGHTS "," CROSS "]",
    "'rooms':23,'sealDoors':true,'templates':[" DEAD_ENDS "," STRAIGHTS "," CROSS "]",
    "'rooms':40,'loops':2,'locks':2,'secretRooms':1,'templates':[" DEAD_ENDS "," STRAIGHTS "," CROSS "]",
    "'rooms':32,'templates':[" DEAD_ENDS "," CROSS "]",
    "'rooms':50,'templates':[" DEAD_ENDS "," BENDS "]",
    "'rooms':30,'templates':[{'id':'N','doors':'N'},{'id':'S','doors':'S'},{'id':'NS','doors':'NS'}]",
    "'rooms':21,'templates':[{'id':'N','doors':'N'}," BENDS "," STRAIGHTS "]",
    "'rooms':4,'loops':1,'templates':[" BENDS "]",
    "'rooms':30,'loops':1,'templates':[" BENDS "," STRAIGHTS "]",
};

static void expect_exact_doors(const json_t *reply)
{
    const json_t *rooms = array_of(reply, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        if (*text_of(room, "doors")) {
            ck_assert_str_eq(text_of(room, "doors"), text_of(room, "template"));
        }
    }
}

START_TEST(a_set_that_can_close_is_used_as_it_is)
{
    for (int32_t seed = 0; seed < 20; seed++) {
        json_t *reply =
            call_checked(OPERATION_DUNGEON, "{'seed':%d,'layout':'templates',%s}", seed, closing_sets[_i]);
        expect_exact_doors(reply);
        json_decref(reply);
    }
}
END_TEST

START_TEST(a_set_without_bends_closes_the_largest_floor)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON, "{'seed':1,'layout':'templates','rooms':10000,'omitTiles':true,"
                                   "'templates':[" DEAD_ENDS "," STRAIGHTS "," CROSS "]}");
    ck_assert_int_eq(json_array_size(array_of(reply, "rooms")), 10000);
    expect_exact_doors(reply);
    json_decref(reply);
}
END_TEST

START_TEST(the_default_entrance_is_a_bend)
{
    json_t *reply = call_ok(OPERATION_DUNGEON, "{'seed':%d,'layout':'templates','rooms':%d}", _i, _i);
    const char *doors = text_of(json_array_get(array_of(reply, "rooms"), 0), "doors");
    ck_assert(strlen(doors) == 2 && strpbrk(doors, "NS") && strpbrk(doors, "EW"));
    json_decref(reply);
}
END_TEST

static int32_t count_rooms(const json_t *reply, const char *field, const char *value)
{
    const json_t *rooms = array_of(reply, "rooms");
    int32_t count = 0;
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        count += strcmp(text_of(json_array_get(rooms, i), field), value) == 0;
    }
    return count;
}

START_TEST(weights_decide_doors_and_templates)
{
    json_t *reply = call_ok(
        OPERATION_DUNGEON,
        "{'seed':1,'layout':'templates','rooms':3000,'omitTiles':true,'templates':[" DEAD_ENDS "," BENDS
        "," CROSS ",{'id':'often','doors':'NS','weight':30},{'id':'seldom','doors':'NS','weight':10},"
        "{'id':'never','doors':'NS','weight':0},{'id':'EW','doors':'EW'}]}");
    ck_assert_double_eq_tol(
        (double)count_rooms(reply, "template", "often") / count_rooms(reply, "template", "seldom"), 3, 0.6);
    ck_assert_int_eq(count_rooms(reply, "template", "never"), 0);
    ck_assert_int_gt(count_rooms(reply, "doors", "NS"), 4 * count_rooms(reply, "doors", "EW"));
    json_decref(reply);
}
END_TEST

START_TEST(only_the_rooms_that_need_it_are_sealed)
{
    json_t *reply =
        call_checked(OPERATION_DUNGEON,
                     "{'seed':%d,'layout':'templates','rooms':20,'sealDoors':true,'templates':[" DEAD_ENDS
                     "," STRAIGHTS "," CROSS ",{'id':'arena','roomTypes':['boss']}]}",
                     _i);
    ck_assert_int_eq(count_rooms(reply, "template", "arena"), 1);
    ck_assert_int_eq(count_rooms(reply, "template", "NESW"), count_rooms(reply, "doors", "NESW"));
    json_decref(reply);
}
END_TEST

/* Rooms 2 and 5 are deepest. Only 5 lies behind two bridges, and room 3 is the one other dead end. */
#define FORKED_GRAPH                                                                                         \
    "'graph':{'rules':'free','nodes':[{'id':0},{'id':1},{'id':2},{'id':3,'type':'shop'},{'id':4},{'id':5},{" \
    "'id':6}],"                                                                                              \
    "'edges':[{'from':0,'to':4},{'from':4,'to':5},{'from':0,'to':1},{'from':1,'to':2},{'from':2,'to':6},"    \
    "{'from':6,'to':0},{'from':0,'to':3}]}"

START_TEST(the_boss_of_a_graph_suits_the_request)
{
    json_t *reply = call_checked(OPERATION_DUNGEON, "{'seed':%d,'locks':2," FORKED_GRAPH "}", _i);
    ck_assert_int_eq(int_of(json_object_get(reply, "boss"), "room"), 5);
    json_decref(reply);
    reply = call_checked(OPERATION_DUNGEON,
                         "{'seed':%d,'specials':[{'type':'shop','count':2,'deadEnd':true}]," FORKED_GRAPH "}",
                         _i);
    ck_assert_int_eq(int_of(json_object_get(reply, "boss"), "room"), 2);
    json_decref(reply);
}
END_TEST

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {"{'rooms':500,'gridWidth':20,'gridHeight':20}", "impossible", "/rooms", "cannot fit a 20 by 20 grid"},
    {"{'rooms':300,'gridWidth':20,'gridHeight':20}", "impossible", "/rooms", "touch only at their doors"},
    {"{'rooms':279,'gridWidth':20,'gridHeight':20}", "search_exhausted", "/rooms", "enlarge the grid"},
    {"{'rooms':3,'loops':1}", "impossible", "/loops", "at most 0"},
    {"{'rooms':9,'loops':5}", "impossible", "/loops", "at most 4"},
    {"{'loops':1,'gridHeight':1}", "impossible", "/loops", "gridHeight"},
    {"{'rooms':5,'locks':5}", "impossible", "/locks", "at most 4"},
    {"{'rooms':1,'secretRooms':1}", "impossible", "/secretRooms", "at most 0"},
    {"{'rooms':4,'specials':[{'type':'a'},{'type':'b','count':2}]}", "impossible", "/specials/1/count",
     "at most 1"},
    {"{'rooms':30,'specials':[{'type':'a','count':25,'deadEnd':true}]}", "impossible", "/specials/0/count",
     "dead ends"},
    {"{'layout':'templates','gridWidth':1}", "impossible", "/gridWidth", "entrance"},
    {"{'layout':'templates','templates':[" CROSS "]}", "impossible", "/templates",
     "N, E, S, W. Add templates with such doors, or set sealDoors"},
    {"{'layout':'templates','templates':[" DEAD_ENDS "," CROSS "]}", "impossible", "/templates", "NE, NS"},
    {"{'layout':'templates','templates':[{'id':'a','doors':'N'},{'id':'b','doors':'NS'}]}", "impossible",
     "/templates", "\"normal\" lack the door sets E, S, W, NE, ES, NW, EW, SW, NES,"},
    {"{'layout':'templates','templates':[" DEAD_ENDS "," BENDS ",{'id':'a','roomTypes':['boss']}]}",
     "impossible", "/templates", "boss"},
    {"{'layout':'templates','templates':[{'id':'a','roomTypes':['boss']}]}", "impossible", "/templates",
     "has no roomTypes"},
    {"{'layout':'templates','templates':[{'id':'a','rows':['###','#.+','#.##+#','#....#','######']}]}",
     "invalid_template", "/templates/0/rows/2",
     "\"a\", row 2, column 4 (from 0): the corridors from this door and from the one at row 1, column 2 "
     "would meet"},
    {"{'locks':3," FORKED_GRAPH "}", "impossible", "/locks", "Only 2"},
    {"{'specials':[{'type':'a','count':2,'deadEnd':true}]," FORKED_GRAPH "}", "impossible",
     "/specials/0/count", "dead ends"},
    {"{'specials':[{'type':'a','count':5}]," FORKED_GRAPH "}", "impossible", "/specials/0/count", "only 4"},
};

START_TEST(a_refusal_names_its_field)
{
    expect_refusal(OPERATION_DUNGEON, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_set_that_can_close_is_used_as_it_is, 0, COUNT_OF(closing_sets));
    tcase_add_test(tests, a_set_without_bends_closes_the_largest_floor);
    tcase_add_loop_test(tests, the_default_entrance_is_a_bend, 3, 20);
    tcase_add_test(tests, weights_decide_doors_and_templates);
    tcase_add_loop_test(tests, only_the_rooms_that_need_it_are_sealed, 0, 5);
    tcase_add_loop_test(tests, the_boss_of_a_graph_suits_the_request, 0, 5);
    tcase_add_loop_test(tests, a_refusal_names_its_field, 0, COUNT_OF(refusals));
}
