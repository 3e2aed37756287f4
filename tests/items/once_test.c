/* Loot that drops once, the tables that stand in for it, and entries by depth. */
#include "support/call.h"
#include "support/suite.h"

/* Things are named by one letter. */
typedef struct {
    int32_t of['z' + 1];
} Amounts;

/* Adds up the loot of drops or placements, and releases the reply. */
static Amounts amounts_in(json_t *reply, const char *list)
{
    Amounts amounts = {0};
    for (size_t i = 0; i < json_array_size(array_of(reply, list)); i++) {
        const json_t *loot = array_of(json_array_get(array_of(reply, list), i), "loot");
        for (size_t k = 0; k < json_array_size(loot); k++) {
            const json_t *stack = json_array_get(loot, k);
            amounts.of[(unsigned char)*text_of(stack, "id")] += int_of(stack, "count");
        }
    }
    json_decref(reply);
    return amounts;
}

/* Each way for the table "t" to drop a, b and c. */
static const char *const relics[] = {
    "'entries':[{'id':'a','weight':50},{'id':'b'},{'id':'c'}]}",
    "'minRolls':2,'entries':[{'id':'a'},{'id':'b'},{'id':'c'},{'id':'a'}]}",
    "'minRolls':2,'unique':true,'entries':[{'id':'a'},{'id':'b'},{'id':'c'}]}",
    "'entries':[{'id':'a','always':true},{'id':'b'},{'id':'c'},{}]}",
    "'entries':[{'id':'a'},{'table':'u','min':3}]},{'id':'u','entries':[{'id':'a'},{'id':'b'},{'id':'c'}]}",
    ("'entries':[{'table':'u'}]},{'id':'u','once':true,'fallback':'v','entries':[{'id':'a'}]},"
     "{'id':'v','entries':[{'id':'a'},{'id':'b'},{'id':'c'}]}"),
};

#define TABLES "'tables':[{'id':'coins','entries':[{'id':'g'}]},{'id':'t','once':true,'fallback':'coins',%s]"

static void expect_each_relic_once(Amounts amounts)
{
    ck_assert(amounts.of['a'] == 1 && amounts.of['b'] == 1 && amounts.of['c'] == 1);
    ck_assert_int_gt(amounts.of['g'], 0);
}

START_TEST(nothing_marked_once_drops_twice)
{
    for (int32_t seed = 0; seed < 40; seed++) {
        expect_each_relic_once(amounts_in(
            call_ok(OPERATION_LOOT, "{'seed':%d,'table':'t','count':30," TABLES "}", seed, relics[_i]),
            "drops"));
        json_t *floor = call_ok(
            OPERATION_DUNGEON,
            "{'seed':%d,'items':[{'id':'urn','min':2,'table':'t'},{'id':'box','table':'t'}]," TABLES "}",
            seed, relics[_i]);
        expect_each_relic_once(amounts_in(floor, "placements"));
    }
}
END_TEST

START_TEST(no_roll_is_lost_before_or_after_a_table_is_spent)
{
    json_t *reply = call_ok(OPERATION_LOOT, "{'seed':%d,'table':'t','count':10," TABLES "}", _i, relics[0]);
    ck_assert_int_eq(amounts_in(reply, "drops").of['g'], 7);
}
END_TEST

START_TEST(a_spent_table_without_a_fallback_drops_nothing)
{
    json_t *reply =
        call_ok(OPERATION_LOOT,
                "{'seed':1,'count':9,'tables':[{'id':'t','once':true,'entries':[{'id':'a','min':5}]}]}");
    ck_assert_int_eq(amounts_in(reply, "drops").of['a'], 5);
}
END_TEST

START_TEST(once_does_not_bind_another_table_with_the_same_thing)
{
    json_t *reply =
        call_ok(OPERATION_LOOT,
                "{'seed':1,'table':'both','count':5,'tables':[{'id':'t','once':true,'entries':[{'id':'a'}]},"
                "{'id':'both','entries':[{'table':'t','always':true},{'id':'a'}]}]}");
    ck_assert_int_eq(amounts_in(reply, "drops").of['a'], 6);
}
END_TEST

#define BY_DEPTH                                                                                             \
    "'tables':[{'id':'t','entries':[{'table':'u'}]},{'id':'u','entries':[{'id':'a','maxDepth':1},{'id':'b'," \
    "'minDepth':2}]}]"

START_TEST(loot_takes_a_depth)
{
    json_t *reply = call_ok(OPERATION_LOOT, "{'seed':1,'table':'t','count':20,'depth':%d," BY_DEPTH "}", _i);
    ck_assert_int_eq(amounts_in(reply, "drops").of[_i < 2 ? 'a' : 'b'], 20);
}
END_TEST

START_TEST(a_copy_holds_the_entries_of_its_rooms_depth)
{
    json_t *reply =
        call_ok(OPERATION_DUNGEON, "{'seed':%d,'items':[{'id':'urn','table':'t'}]," BY_DEPTH "}", _i);
    for (size_t room = 0; room < 10; room++) {
        int32_t depth = int_of(json_array_get(array_of(reply, "rooms"), room), "depth");
        const json_t *loot = array_of(json_array_get(array_of(reply, "placements"), room), "loot");
        ck_assert_str_eq(text_of(json_array_get(loot, 0), "id"), depth < 2 ? "a" : "b");
    }
    json_decref(reply);
}
END_TEST

START_TEST(a_bad_fallback_is_refused_by_name)
{
    expect_refusal(OPERATION_LOOT,
                   "{'tables':[{'id':'t','once':true,'fallback':'gems','entries':[{'id':'a'}]}]}",
                   "unknown_id", "/tables/0/fallback", "gems");
    expect_refusal(OPERATION_LOOT,
                   "{'table':'t','tables':[{'id':'t','once':true,'fallback':'u','entries':[{'id':'a'}]},"
                   "{'id':'u','once':true,'fallback':'t','entries':[{'id':'b'}]}]}",
                   "circular_tables", "/tables/1/fallback", "\"t\"");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, nothing_marked_once_drops_twice, 0, COUNT_OF(relics));
    tcase_add_loop_test(tests, no_roll_is_lost_before_or_after_a_table_is_spent, 0, 10);
    tcase_add_test(tests, a_spent_table_without_a_fallback_drops_nothing);
    tcase_add_test(tests, once_does_not_bind_another_table_with_the_same_thing);
    tcase_add_loop_test(tests, loot_takes_a_depth, 0, 4);
    tcase_add_loop_test(tests, a_copy_holds_the_entries_of_its_rooms_depth, 0, 5);
    tcase_add_test(tests, a_bad_fallback_is_refused_by_name);
}
