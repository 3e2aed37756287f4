/* The rules for every request. */
#include "base/limits.h"
#include "support/call.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define PARAMETER(name, value)                           \
    {                                                    \
        name, sizeof(name) - 1, value, sizeof(value) - 1 \
    }

static const char *const same_as_clean[] = {
    "{'seed':'42','rooms':12}",
    "{'$schema':'./dungeon.schema.json','seed':42,'rooms':12}",
    "{'seed':'42.0','rooms':12}",
    "{'seed':42.0,'rooms':12.0}",
    "{'seed':4.2e1,'rooms':'12'}",
    "{'rooms':' 12.0 ','seed':42}",
    "\xef\xbb\xbf{'seed':42,\r\n\t'rooms':12}\r\n",
    "{'SEED':42,'Rooms':12,'LAYOUT':'Grow','bossrule':'FARTHEST','omitTiles':'False'}",
    "{'seed':42,'rooms':12,'version':1,'floor':null,'layout':'','items':[],'gridWidth':-1,'gridHeight':'-1'}",
    "{'seed':42,'rooms':12,'graph':{'rules':'free','nodes':[]},'minCorridor':2,'maxCorridor':-1}",
    "{'seed':42,'rooms':12,'graph':{'rules':'','maxChildCorridors':0,'nodes':[],'edges':[]}}",
    "{'seed':42,'rooms':12,'graph':{},'sealDoors':false,'roomShare':0.699999988079071,'walkLength':0}",
};

START_TEST(spelling_changes_nothing)
{
    expect_same(OPERATION_DUNGEON, "{'seed':42,'rooms':12}", same_as_clean[_i]);
}
END_TEST

START_TEST(spaces_around_words_and_types_change_nothing)
{
    expect_same(OPERATION_DUNGEON, "{'seed':1,'items':[{'id':'a','placement':'wall','roomTypes':['boss']}]}",
                "{'seed':1,'items':[{'id':'a','placement':' wall ','roomTypes':[' Boss  ']}]}");
}
END_TEST

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {"{\n 'rooms': 3,\n}", "malformed_json", "", "line 3, column 1"},
    {"{'rooms': 3,}", "malformed_json", "", "trailing comma"},
    {"{'rooms': 3 // few\n}", "malformed_json", "", "no comments"},
    {"{rooms: 3}", "malformed_json", "", "double quotes"},
    {"{\xe2\x80\x9crooms\xe2\x80\x9d: 3}", "malformed_json", "", "curly"},
    {"{'rooms': 3", "malformed_json", "", "ends too early"},
    {"```json\n{}\n```", "malformed_json", "", "Markdown fence"},
    {"{} {}", "malformed_json", "", "one object"},
    {"{'seed': '\\\xc3\xa9'}", "malformed_json", "", "invalid escape"},
    {"seed=1&rooms=3", "malformed_json", "", "not a form"},
    {"%7b%22seed%22%3a1%7d", "invalid_encoding", "", "UnityWebRequest.Post"},
    {"\xff\xfe{", "invalid_encoding", "", "UTF-16"},
    {"{'seed': 'caf\xe9'}", "invalid_encoding", "", "Save it as UTF-8"},
    {"[]", "wrong_type", "", "object"},
    {"'{}'", "wrong_type", "", "twice"},
    {"{'seed': 18446744073709551616}", "out_of_range", "/seed", "as a string"},
    {"{'seed': 9007199254740993.0}", "out_of_range", "/seed", "as a string"},
    {"{'seed': 1.5}", "wrong_type", "/seed", "whole number"},
    {"{'seed': 'a\\u0000b'}", "invalid_value", "/seed", "u0000"},
    {"{'items': [{'id': 'a,[{'}, {'id': 'b', 'min': 1, 'min': 2}]}", "duplicate_field", "/items/1/min",
     "twice"},
    {"{'rooms': 3, 'Rooms': 3}", "duplicate_field", "/rooms", "twice"},
    {"{'roms': 3}", "unknown_field", "/roms", "\"rooms\""},
    {"{'room_width': 3}", "unknown_field", "/room_width", "\"roomWidth\""},
    {"{'a/b~': null}", "unknown_field", "/a~1b~0", "here. The fields are seed, version, rooms, "},
    {"{'remarks': 1}", "unknown_field", "/remarks", "here. The fields are"},
    {"{'corridorWidth': 1}", "unknown_field", "/corridorWidth", "here. The fields are"},
    {"{'items': [{'id': 'a', 'minLevel': 2}]}", "unknown_field", "/items/0/minLevel",
     "here. The fields are id, "},
    {"{'items': [{'id': 'a', '$schema': 'b'}]}", "unknown_field", "/items/0/$schema", "no field"},
    {"{'items': [{'id': 'a', 'widht': 2}]}", "unknown_field", "/items/0/widht", "\"width\""},
    {"{'format': 'text'}", "unknown_field", "/format", "URL"},
    {"{'rooms': -1}", "out_of_range", "/rooms", "from 1 to 10000"},
    {"{'rooms': 0}", "out_of_range", "/rooms", "from 1 to 10000"},
    {"{'rooms': 10001}", "out_of_range", "/rooms", "from 1 to 10000"},
    {"{'rooms': 4294967297}", "out_of_range", "/rooms", "from 1 to 10000"},
    {"{'rooms': 1e300}", "out_of_range", "/rooms", "from 1 to 10000"},
    {"{'rooms': 2.5}", "wrong_type", "/rooms", "whole number"},
    {"{'rooms': 'ten'}", "wrong_type", "/rooms", "\"ten\""},
    {"{'rooms': true}", "wrong_type", "/rooms", "not true"},
    {"{'version': 3}", "out_of_range", "/version", "from 1 to 2"},
    {"{'version': 0}", "out_of_range", "/version", "from 1 to 2"},
    {"{'omitTiles': 'yes'}", "wrong_type", "/omitTiles", "true or false"},
    {"{'layout': 'maze'}", "invalid_value", "/layout", "\"corridors\", \"graph\" or \"packed\""},
    {"{'layout': 'graph'}", "missing_field", "/graph", "node"},
    {"{'items': {'id': 'a'}}", "wrong_type", "/items", "array"},
    {"{'items': [null]}", "wrong_type", "/items/0", "object"},
    {"{'items': [{'id': ''}]}", "missing_field", "/items/0/id", "required"},
    {"{'items': [{'id': 'a'}, {'id': 'a'}]}", "duplicate_id", "/items/1/id", "/items/0"},
    {"{'items': [{'id': 'a', 'min': 3, 'max': 2}]}", "out_of_range", "/items/0/max", "at least min"},
    {"{'items': [{'id': 'a', 'min': -1}]}", "out_of_range", "/items/0/min", "from 0"},
    {"{'sealDoors': true}", "unusable_field", "/sealDoors", "\"templates\""},
    {"{'maxCorridor': 9}", "unusable_field", "/maxCorridor", "\"graph\""},
    {"{'layout': 'grow', 'graph': {'nodes': [{'id': 1}]}}", "unusable_field", "/graph", "\"graph\""},
    {"{'rooms': 3, 'graph': {'nodes': [{'id': 1}]}}", "unusable_field", "/rooms", "\"grow\""},
    {"{'graph': {'nodes': [{'id': 1, 'type': 'Secret'}]}}", "invalid_value", "/graph/nodes/0/type",
     "secretRooms"},
    {"{'specials': [{'type': ' '}]}", "wrong_type", "/specials/0/type", "some text"},
    {"{'specials': [{'type': 'Boss'}]}", "invalid_value", "/specials/0/type", "built-in"},
    {"{'rooms': 10000, 'layout': 'corridors', 'walkLength': 65536}", "limit_exceeded", "", "steps limit"},
    {"{'rooms': 10000, 'roomWidth': 256, 'roomHeight': 256}", "limit_exceeded", "/rooms", "tiles limit"},
};

START_TEST(bad_input_names_its_cause)
{
    expect_refusal(OPERATION_DUNGEON, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

START_TEST(seeds_differ_and_repeat)
{
    static const char *const seeds[] = {
        "0", "-1", "'a'", "1", "4294967297", "'9007199254740992'", "'9007199254740993'"};
    json_t *levels[COUNT_OF(seeds)];
    for (int32_t i = 0; i < COUNT_OF(seeds); i++) {
        levels[i] = call_ok(OPERATION_DUNGEON, "{'seed':%s}", seeds[i]);
        json_t *again = call_ok(OPERATION_DUNGEON, "{'seed':'%s'}", text_of(levels[i], "seed"));
        ck_assert(json_equal(levels[i], again));
        json_decref(again);
        for (int32_t j = 0; j < i; j++) {
            ck_assert(!json_equal(json_object_get(levels[i], "tiles"), json_object_get(levels[j], "tiles")));
        }
    }
    for (int32_t i = 0; i < COUNT_OF(seeds); i++) {
        json_decref(levels[i]);
    }
    expect_same(OPERATION_DUNGEON, "{'seed':9007199254740993}", "{'seed':'9007199254740993'}");
}
END_TEST

START_TEST(an_empty_body_draws_a_seed_that_repeats)
{
    Operation operation = _i ? OPERATION_DECK : OPERATION_DUNGEON;
    json_t *first = call_ok(operation, "%s", "");
    json_t *second = call_ok(operation, " \n");
    json_t *again = call_ok(operation, "{'seed':'%s'}", text_of(first, "seed"));
    ck_assert_uint_eq(strlen(text_of(first, "seed")), _i ? 64 : 16);
    ck_assert_str_ne(text_of(first, "seed"), text_of(second, "seed"));
    ck_assert(json_equal(first, again));
    json_decref(first);
    json_decref(second);
    json_decref(again);
}
END_TEST

START_TEST(text_comes_back_as_it_went)
{
    json_t *level = call_ok(OPERATION_DUNGEON, "{'seed':'\\'\\\\\\n\\u001b<\xc3\xa9','specials':[{'type':"
                                               "'K\\u00dcCHE \\u0414\\u03a9\\u0141\\u0218\\u0386\\u0490'}]}");
    ck_assert_str_eq(text_of(level, "seed"), "\"\\\n\x1b<\xc3\xa9");
    char *rooms = json_dumps(array_of(level, "rooms"), JSON_ENSURE_ASCII);
    ck_assert_ptr_nonnull(strstr(rooms, "\"k\\u00FCche \\u0434\\u03C9\\u0142\\u0219\\u03AC\\u0491\""));
    free(rooms);
    json_decref(level);
}
END_TEST

START_TEST(sizes_stop_at_their_limits)
{
    json_decref(call_ok(OPERATION_DECK, "{'seed':'%0*d'}", LIMIT_SEED_BYTES, 0));
    json_decref(call_ok(OPERATION_DECK, "%*s", LIMIT_BODY_BYTES, "{}"));
    Reply seed = call(OPERATION_DECK, "{'seed':'%0*d'}", LIMIT_SEED_BYTES + 1, 0);
    Reply body = call(OPERATION_DECK, "%*s", LIMIT_BODY_BYTES + 1, "{}");
    ck_assert_int_eq(seed.status, 400);
    ck_assert_int_eq(body.status, 413);
    reply_free(&seed);
    reply_free(&body);
}
END_TEST

START_TEST(nesting_stops_at_its_limit)
{
    char nested[LIMIT_JSON_DEPTH + 16] = {0};
    memset(nested, '[', LIMIT_JSON_DEPTH);
    expect_refusal(OPERATION_DECK, nested, "malformed_json", "", "ends too early");
    nested[LIMIT_JSON_DEPTH] = '[';
    expect_refusal(OPERATION_DECK, nested, "malformed_json", "", "nesting limit");
    memset(nested, '[', sizeof nested - 1);
    expect_refusal(OPERATION_DECK, nested, "malformed_json", "", "nesting limit of 64 at line 1, column 65");
    json_decref(call_ok(OPERATION_DECK, "{'seed':'\\'%s'}", nested));
    nested[1] = '?';
    expect_refusal(OPERATION_DECK, nested, "malformed_json", "", "column 2: invalid token");
}
END_TEST

START_TEST(every_operation_ignores_a_schema_member)
{
    Reply plain = call((Operation)_i, "{'seed':1}");
    Reply marked = call((Operation)_i, "{'$schema':'request.json','seed':1}");
    ck_assert_str_eq(marked.body, plain.body);
    reply_free(&plain);
    reply_free(&marked);
    expect_same(OPERATION_SURVEY, "{'count':1,'dungeon':{'$schema':'request.json'}}", "{'count':1}");
}
END_TEST

static const struct {
    const char *body;
    Parameter parameters[2];
    const char *phrase;
} queries[] = {
    {"", {PARAMETER("Seed", "42.0"), PARAMETER("rooms", "2.0")}, "{\"seed\":\"42\""},
    {"", {PARAMETER("seed", "42.5"), PARAMETER("rooms", "")}, "{\"seed\":\"42.5\""},
    {"{\"seed\":7}", {PARAMETER("omitTiles", "true"), PARAMETER("FORMAT", "Json")}, "\"rows\":[]"},
    {"{\"seed\":7}", {PARAMETER("seed", "7"), PARAMETER("rooms", "2")}, "duplicate_field"},
    {"", {PARAMETER("format", "svg"), PARAMETER("format", "svg")}, "duplicate_field"},
    {"", {PARAMETER("seed", "a\0b"), PARAMETER("rooms", "2")}, "invalid_encoding"},
    {"", {PARAMETER("\xff", "1"), PARAMETER("rooms", "2")}, "invalid_encoding"},
    {"", {{"omitTiles", sizeof "omitTiles" - 1, NULL, 0}, PARAMETER("rooms", "2")}, "has no value"},
    {"", {PARAMETER("format", "png"), PARAMETER("rooms", "2")}, "\"pointer\":\"/format\""},
};

START_TEST(parameters_follow_the_same_rules)
{
    Job job = {0};
    Request request = {
        OPERATION_DUNGEON, queries[_i].body, strlen(queries[_i].body), {queries[_i].parameters, 2}};
    Reply reply = service_call(&job, &request);
    ck_assert_msg(strstr(reply.body, queries[_i].phrase), "%.300s", reply.body);
    reply_free(&reply);
    job_free(&job);
}
END_TEST

START_TEST(only_small_requests_count_as_small)
{
    static const char *const bodies[] = {"{\"rooms\":30}", "{\"rooms\":10000}"};
    Job job = {0};
    Reply reply;
    Request request = {.operation = OPERATION_DUNGEON, .body = bodies[_i], .body_length = strlen(bodies[_i])};
    ck_assert_int_eq(service_call_if_small(&job, &request, &reply), _i == 0);
    reply_free(&reply);
    job_free(&job);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, spelling_changes_nothing, 0, COUNT_OF(same_as_clean));
    tcase_add_test(tests, spaces_around_words_and_types_change_nothing);
    tcase_add_loop_test(tests, bad_input_names_its_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, seeds_differ_and_repeat);
    tcase_add_loop_test(tests, an_empty_body_draws_a_seed_that_repeats, 0, 2);
    tcase_add_test(tests, text_comes_back_as_it_went);
    tcase_add_test(tests, sizes_stop_at_their_limits);
    tcase_add_test(tests, nesting_stops_at_its_limit);
    tcase_add_loop_test(tests, every_operation_ignores_a_schema_member, 0, OPERATION_COUNT);
    tcase_add_loop_test(tests, parameters_follow_the_same_rules, 0, COUNT_OF(queries));
    tcase_add_loop_test(tests, only_small_requests_count_as_small, 0, 2);
}
