#include "support/call.h"
#include "support/suite.h"

#include <stdio.h>

#define THREE_CARDS "'cards':[{'id':'a'},{'id':'b'},{'id':'c'}]"

static int32_t face_at(const json_t *deck, size_t index)
{
    return int_of(json_array_get(array_of(deck, "cards"), index), "face");
}

/* From 0 to 5. */
static int32_t order_of_three(const json_t *deck)
{
    return 2 * face_at(deck, 0) + (face_at(deck, 1) > face_at(deck, 2));
}

static double chi_squared(const int32_t *counts, int32_t cells, int32_t samples)
{
    double expected = (double)samples / cells;
    double sum = 0;
    for (int32_t i = 0; i < cells; i++) {
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    return sum;
}

START_TEST(all_orders_are_equally_frequent)
{
    int32_t counts[6] = {0};
    for (int seed = 0; seed < 6000; seed++) {
        json_t *deck = call_ok(OPERATION_DECK, "{'seed':%d," THREE_CARDS "}", seed);
        counts[order_of_three(deck)]++;
        json_decref(deck);
    }
    ck_assert_double_lt(chi_squared(counts, 6, 6000), 20.5); /* p = 0.001 */
}
END_TEST

START_TEST(equal_decks_are_not_correlated)
{
    int32_t counts[36] = {0};
    for (int seed = 0; seed < 1800; seed++) {
        json_t *level = call_ok(OPERATION_DUNGEON,
                                "{'seed':%d,'rooms':1,'decks':[{" THREE_CARDS "},{" THREE_CARDS "}]}", seed);
        const json_t *decks = array_of(level, "decks");
        counts[6 * order_of_three(json_array_get(decks, 0)) + order_of_three(json_array_get(decks, 1))]++;
        json_decref(level);
    }
    ck_assert_double_lt(chi_squared(counts, 36, 1800), 66.6); /* p = 0.001 */
}
END_TEST

START_TEST(a_derived_seed_gives_the_same_deck)
{
    json_t *level = call_ok(OPERATION_DUNGEON, "{'seed':1,'floor':3,'decks':[{'pairs':6}]}");
    const json_t *inner = json_array_get(array_of(level, "decks"), 0);
    json_t *alone = call_ok(OPERATION_DECK, "{'seed':'%s','pairs':6}", text_of(inner, "seed"));
    ck_assert(json_equal(inner, alone));
    json_decref(alone);
    json_decref(level);
}
END_TEST

static const struct {
    const char *request, *phrase;
} contents[] = {
    {"{}", "\"column\":1,\"row\":0,\"x\":-0.7,\"y\":-3}"},
    {"{}", "\"column\":3,\"row\":3,\"x\":2.1,\"y\":1.2}],\"hands\":[]"},
    {"{}", "\"id\":\"card0\",\"face\":0"},
    {"{'facePrefix':'gem_','pairs':12}", "\"id\":\"gem_11\",\"face\":11"},
    {"{'spacing':0.10000000149011612,'originX':-1000.0000019,'originY':0}", "\"x\":-999.900002,\"y\":0.1}"},
    {"{'kind':'standard'}", "\"id\":\"10H\",\"face\":22"},
    {"{'kind':'standard'}", "\"id\":\"KC\",\"face\":51"},
    {"{'kind':'standard','packs':2,'jokers':1}", "{\"index\":104,"},
    {"{'kind':'standard','jokers':2}", "\"id\":\"joker\",\"face\":52"},
    {"{'cards':[{'id':'a'},{'id':'x','count':0},{'id':'a'},{'id':'b'}]}", "\"id\":\"b\",\"face\":1"},
    {"{'hands':2,'handSize':3}", "\"hands\":[{\"cards\":[0,2,4]},{\"cards\":[1,3,5]}]"},
};

START_TEST(decks_hold_their_cards)
{
    Reply reply = call(OPERATION_DECK, "%s", contents[_i].request);
    ck_assert_msg(strstr(reply.body, contents[_i].phrase), "%.900s", reply.body);
    reply_free(&reply);
}
END_TEST

static const struct {
    Operation operation;
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {OPERATION_DECK, "{'jokers':2}", "unusable_field", "/jokers", "\"standard\""},
    {OPERATION_DECK, "{'kind':'standard','pairs':9}", "unusable_field", "/pairs", "\"pairs\""},
    {OPERATION_DECK, "{'kind':'custom'}", "missing_field", "/cards", "needs cards"},
    {OPERATION_DECK, "{'pairs':50000,'matchSize':100000}", "limit_exceeded", "/pairs", "cards limit"},
    {OPERATION_DECK, "{'hands':3,'handSize':6}", "impossible", "/handSize", "16 cards"},
    {OPERATION_DECK, "{'hands':3}", "missing_field", "/handSize", "both"},
    {OPERATION_DECK, "{'flips':[0]}", "unknown_field", "/flips", "no field"},
    {OPERATION_DUNGEON, "{'decks':[{'seed':1}]}", "unusable_field", "/decks/0/seed", "dungeon's seed"},
    {OPERATION_DUNGEON, "{'decks':[{'pairs':30000},{'pairs':30000}]}", "limit_exceeded", "/decks",
     "cards limit"},
    {OPERATION_DECK_REPLAY, "{'flips':[0]}", "missing_field", "/seed", "required"},
    {OPERATION_DECK_REPLAY, "{'seed':1,'kind':'standard'}", "invalid_value", "/kind", "pairs"},
    {OPERATION_DECK_REPLAY, "{'seed':1,'flips':[0,16]}", "out_of_range", "/flips/1", "0 to 15"},
    {OPERATION_DECK_REPLAY, "{'seed':1,'flips':[3,3]}", "illegal_flip", "/flips/1", "face up"},
    {OPERATION_DECK_REPLAY, "{'seed':1,'pairs':1,'flips':[0,1,0]}", "illegal_flip", "/flips/2", "gone"},
};

START_TEST(bad_decks_are_refused)
{
    expect_refusal(refusals[_i].operation, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

START_TEST(a_game_is_judged_turn_by_turn)
{
    json_t *deck = call_ok(OPERATION_DECK, "{'seed':'game','pairs':2}");
    int cards[2][2] = {{0}};
    int found[2] = {0};
    for (int i = 0; i < 4; i++) {
        int32_t face = face_at(deck, (size_t)i);
        cards[face][found[face]++] = i;
    }
    json_decref(deck);

    char flips[64];
    snprintf(flips, sizeof flips, "%d,%d,%d,%d,%d", cards[0][0], cards[1][0], cards[0][1], cards[0][0],
             cards[1][0]);
    char expected[256];
    snprintf(expected, sizeof expected,
             "\"turns\":[{\"cards\":[%d,%d],\"matched\":false},{\"cards\":[%d,%d],\"matched\":true}],"
             "\"faceUp\":[%d],\"remaining\":2,\"finished\":false",
             cards[0][0], cards[1][0], cards[0][1], cards[0][0], cards[1][0]);
    Reply midway = call(OPERATION_DECK_REPLAY, "{'seed':'game','pairs':2,'flips':[%s]}", flips);
    Reply over = call(OPERATION_DECK_REPLAY, "{'seed':'game','pairs':2,'flips':[%s,%d]}", flips, cards[1][1]);
    ck_assert_msg(strstr(midway.body, expected), "%s", midway.body);
    ck_assert_msg(strstr(over.body, "\"faceUp\":[],\"remaining\":0,\"finished\":true"), "%s", over.body);
    reply_free(&midway);
    reply_free(&over);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_orders_are_equally_frequent);
    tcase_add_test(tests, equal_decks_are_not_correlated);
    tcase_add_test(tests, a_derived_seed_gives_the_same_deck);
    tcase_add_loop_test(tests, decks_hold_their_cards, 0, COUNT_OF(contents));
    tcase_add_loop_test(tests, bad_decks_are_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_game_is_judged_turn_by_turn);
}
