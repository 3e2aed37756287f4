#include "support/call.h"
#include "support/suite.h"

#include <stdio.h>

#define ROLL(count, tables) "{'seed':1,'table':'t','count':" #count ",'tables':[" tables "]}"

/* The amount of `id` in all drops. */
static int32_t total(const json_t *reply, const char *id)
{
    int32_t sum = 0;
    const json_t *drops = array_of(reply, "drops");
    for (size_t i = 0; i < json_array_size(drops); i++) {
        const json_t *loot = array_of(json_array_get(drops, i), "loot");
        for (size_t j = 0; j < json_array_size(loot); j++) {
            const json_t *stack = json_array_get(loot, j);
            sum += strcmp(text_of(stack, "id"), id) == 0 ? int_of(stack, "count") : 0;
        }
    }
    return sum;
}

/* 9,000 drops each; the tolerance is over four standard deviations. */
static const struct {
    const char *request;
    int32_t a, b, c, tolerance;
} frequencies[] = {
    {ROLL(9000, "{'id':'t','entries':[{'id':'c','weight':0},{'id':'a','weight':2},{'id':'b'}]}"), 6000, 3000,
     0, 200},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a','weight':0.000002},{'id':'b','weight':'1e-6'}]}"), 6000, 3000,
     0, 200},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a','weight':1e8},{'id':'b','weight':5e7}]}"), 6000, 3000, 0,
     200},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a'},{'weight':2}]}"), 3000, 0, 0, 200},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a','min':0,'max':2}]}"), 9000, 0, 0, 330},
    {ROLL(9000, "{'id':'t','minRolls':3,'entries':[{'id':'a','always':true},{'id':'b'}]}"), 9000, 27000, 0,
     1},
    {ROLL(9000,
          "{'id':'t','unique':true,'minRolls':2,'maxRolls':9,'entries':[{'id':'a','weight':99},{'id':'b'}]}"),
     9000, 9000, 0, 1},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a'},{'table':'u','min':2}]},{'id':'u','entries':[{'id':'b'},{'"
                "id':'c'}]}"),
     4500, 4500, 4500, 330},
    {ROLL(9000, "{'id':'t','entries':[{'id':'a','minFloor':1,'maxFloor':1},{'id':'b','minFloor':2},{'id':'c',"
                "'maxFloor':0}]}"),
     9000, 0, 0, 1},
};

START_TEST(drops_follow_their_weights)
{
    json_t *reply = call_ok(OPERATION_LOOT, "%s", frequencies[_i].request);
    const int32_t expected[] = {frequencies[_i].a, frequencies[_i].b, frequencies[_i].c};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        const char id[] = {(char)('a' + i), '\0'};
        ck_assert_double_eq_tol(total(reply, id), expected[i], expected[i] ? frequencies[_i].tolerance : 1);
    }
    json_decref(reply);
}
END_TEST

START_TEST(equal_ids_stack)
{
    Reply reply =
        call(OPERATION_LOOT,
             "{'tables':[{'id':'t','minRolls':3,'entries':[{'id':'a','min':2},{'id':'a','min':2}]}]}");
    ck_assert_ptr_nonnull(strstr(reply.body, "\"drops\":[{\"loot\":[{\"id\":\"a\",\"count\":6}]}]"));
    reply_free(&reply);
}
END_TEST

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {ROLL(1, "{'id':'t','entries':[{'id':'a','weight':0},{'weight':0}]}"), "invalid_value",
     "/tables/0/entries", "Every weight"},
    {ROLL(1, "{'id':'t','entries':[{'id':'a','weight':1e-7}]}"), "out_of_range", "/tables/0/entries/0/weight",
     "0.000001"},
    {ROLL(1, "{'id':'t','entries':[{'id':'a','weight':-1}]}"), "out_of_range", "/tables/0/entries/0/weight",
     "from 0"},
    {ROLL(1, "{'id':'t','entries':[{'table':'t'}]}"), "circular_tables", "/tables/0/entries/0/table",
     "circle"},
    {ROLL(1, "{'id':'t','entries':[{'table':'u'}]},{'id':'u','entries':[{},{'table':'t','weight':0}]}"),
     "circular_tables", "/tables/1/entries/1/table", "circle"},
    {ROLL(1,
          "{'id':'t','maxRolls':3000,'entries':[{'table':'u'}]},{'id':'u','maxRolls':3000,'entries':[{}]}"),
     "limit_exceeded", "/tables/0", "loot rolls limit"},
    {ROLL(1, "{'id':'t','entries':[{'table':'u','max':1000000000}]},{'id':'u','maxRolls':0,'entries':[{}]}"),
     "limit_exceeded", "/tables/0", "loot rolls limit"},
    {ROLL(9000, "{'id':'t','maxRolls':1000,'entries':[{}]}"), "limit_exceeded", "/count", "loot rolls limit"},
    {ROLL(1, "{'id':'t','maxRolls':3,'entries':[{'id':'a','max':1e9}]}"), "limit_exceeded", "/tables/0",
     "loot amount"},
    {ROLL(1, "{'id':'t','unique':true,'minRolls':2,'entries':[{'id':'a'}]}"), "impossible",
     "/tables/0/minRolls", "unique"},
    {ROLL(1, "{'id':'t','entries':[{'table':'T'}]}"), "unknown_id", "/tables/0/entries/0/table", "\"T\""},
    {ROLL(1, "{'id':'u','entries':[{}]}"), "unknown_id", "/table", "\"t\""},
    {ROLL(1, "{'id':'t','entries':[{}]},{'id':'t','entries':[{}]}"), "duplicate_id", "/tables/1/id", "\"t\""},
    {ROLL(1, "{'id':'t','entries':[{'id':'a','table':'t'}]}"), "invalid_value", "/tables/0/entries/0/table",
     "not both"},
    {ROLL(1, "{'id':'t'}"), "missing_field", "/tables/0/entries", "required"},
};

START_TEST(bad_tables_are_refused)
{
    expect_refusal(OPERATION_LOOT, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

START_TEST(nesting_stops_at_its_limit)
{
    char tables[2048] = "{'id':1,'entries':[{'id':'a'}]}";
    int depth = 32 + _i;
    for (int id = 2; id <= depth; id++) {
        size_t used = strlen(tables);
        snprintf(tables + used, sizeof tables - used, ",{'id':%d,'entries':[{'table':%d}]}", id, id - 1);
    }
    Reply reply = call(OPERATION_LOOT, "{'table':%d,'tables':[%s]}", depth, tables);
    ck_assert_ptr_nonnull(strstr(reply.body, _i ? "table nesting limit" : "\"id\":\"a\""));
    reply_free(&reply);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, drops_follow_their_weights, 0, COUNT_OF(frequencies));
    tcase_add_test(tests, equal_ids_stack);
    tcase_add_loop_test(tests, bad_tables_are_refused, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, nesting_stops_at_its_limit, 0, 2);
}
