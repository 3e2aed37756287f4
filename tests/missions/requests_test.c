/* What a designer is told about a mission, and what a layout is given. */
#include "mission/mission.h"
#include "support/call.h"
#include "support/graphs.h"
#include "support/suite.h"

#include <stdlib.h>

#define ENDS "{'id': 'in', 'type': 'entrance'}, {'id': 'end', 'type': 'boss'}"

static const char *request_of(Job *job, const char *nodes, const char *edges, const char *more)
{
    return job_format(job,
                      "{'keyTypes': [{'id': 'small', 'consumed': true}, {'id': 'bow'}],"
                      "'graph': {'rules': 'free', 'nodes': [%s], 'edges': [%s]%s}}",
                      nodes, edges, more);
}

typedef struct {
    const char *nodes, *edges;
    const char *violations; /* code, edge, node and steps of each */
    const char *phrase;     /* of the first one's detail */
    const char *more;
} Case;

#define WASTED_KEY                                                                         \
    "{'id': 'in', 'type': 'entrance'}, {'id': 'a', 'gives': ['small']}, {'id': 'closet'}," \
    "{'id': 'end', 'type': 'boss'}",                                                       \
        "{'from': 'in', 'to': 'a'}, {'from': 'in', 'to': 'closet', 'needs': ['small']},"   \
        "{'from': 'in', 'to': 'end', 'needs': ['small']}"

static const Case verdicts[] = {
    {WASTED_KEY, "softlock 1 closet in a in closet", "spends a key on the door from \"in\" to \"closet\"",
     ""},
    {WASTED_KEY, "", "", ", 'allowSoftlocks': true"},
    {ENDS ", {'id': 'a', 'gives': ['bow']}, {'id': 'pit'}",
     "{'from': 'in', 'to': 'a'}, {'from': 'in', 'to': 'pit', 'oneWay': true},"
     "{'from': 'pit', 'to': 'end', 'needs': ['bow']}",
     "softlock 1 pit in pit", "takes the one-way door", ""},
    {ENDS ", {'id': 'a', 'gives': ['bow']}",
     "{'from': 'in', 'to': 'end', 'needs': ['bow']}, {'from': 'end', 'to': 'a'}",
     "unwinnable 0 end, unreachable -1 end, unreachable -1 a", "from \"in\" to \"end\" (needs \"bow\")", ""},
    {ENDS, "{'from': 'end', 'to': 'in', 'shortcut': true}", "unwinnable -1 end, unreachable -1 end",
     "goes against", ""},
    {"{'id': 'in', 'type': 'entrance'}, {'id': 'end', 'type': 'boss', 'gives': ['bow']}, {'id': 'a'}",
     "{'from': 'in', 'to': 'end'}, {'from': 'in', 'to': 'a', 'needs': ['bow']}", "", "", ""},
    {ENDS ", {'id': 'a'}",
     "{'from': 'in', 'to': 'a'}, {'from': 'a', 'to': 'end'}, {'from': 'in', 'to': 'end', 'needs': ['bow']}",
     "missing_key 2 end", "\"bow\", which nothing gives", ""},

    {ENDS ", {'id': 'b', 'chance': 0.5}, {'id': 'a', 'chance': 0.5, 'gives': ['bow']}",
     "{'from': 'in', 'to': 'a'}, {'from': 'in', 'to': 'b'}, {'from': 'in', 'to': 'end', 'needs': ['bow']}",
     "unwinnable 2 a, unreachable -1 end", "chance leaves out \"a\":", ""},
    {ENDS ", {'id': 'a', 'chance': 0.5}, {'id': 'b', 'chance': 0.5}",
     "{'from': 'in', 'to': 'a'}, {'from': 'in', 'to': 'b'}, {'from': 'a', 'to': 'end'},"
     "{'from': 'b', 'to': 'end'}",
     "unwinnable -1 a", "\"a\" and \"b\"", ""},
    {"{'id': 'in', 'chance': 0.5}, {'id': 'a'}", "{'from': 'in', 'to': 'a'}", "unwinnable -1 in", "entrance",
     ""},
    {"{'id': 'in'}, {'id': 'a', 'type': 'boss', 'chance': 0.5}", "{'from': 'in', 'to': 'a'}",
     "unwinnable -1 a", "chance", ""},
    {"{'id': 'in'}, {'id': 'a', 'type': 'shop'}", "{'from': 'in', 'to': 'a'}", "no_boss -1 a",
     "has the type \"shop\"", ""},
    {"{'id': 'in'}", "", "", "", ""},
    {"{'id': 'in'}", "", "no_boss -1 in", "", ", 'sideRooms': 1"},

    /* From a strung room, the player can turn back without winning, and fall with no key left. */
    {"{'id': 'in', 'type': 'entrance', 'gives': ['small']}, {'id': 'pit'}, {'id': 'end', 'type': 'boss'}",
     "{'from': 'end', 'to': 'in', 'needs': ['small'], 'maxRooms': 2}, {'from': 'in', 'to': 'pit', 'oneWay': "
     "true},"
     "{'from': 'pit', 'to': 'end', 'needs': ['small']}",
     "softlock 1 pit in pit", "string of rooms", ""},

    /* A corridor keeps the direction of either edge, and needs the keys of both. */
    {ENDS ", {'id': 'c', 'type': 'corridor'}",
     "{'from': 'c', 'to': 'in', 'oneWay': true}, {'from': 'c', 'to': 'end'}",
     "unwinnable -1 end, unreachable -1 end", "", ""},
    {ENDS ", {'id': 'c', 'type': 'corridor'}",
     "{'from': 'in', 'to': 'c', 'oneWay': true}, {'from': 'end', 'to': 'c'}", "", "", ""},
    {"{'id': 'in', 'gives': ['small', 'bow']}, {'id': 'end'}, {'id': 'c', 'type': 'corridor'}",
     "{'from': 'in', 'to': 'c', 'needs': ['bow', 'small']}, {'from': 'c', 'to': 'end', 'needs': ['bow']}", "",
     "", ""},
    {"{'id': 'in', 'gives': ['small']}, {'id': 'end'}, {'id': 'c', 'type': 'corridor'}",
     "{'from': 'in', 'to': 'c', 'needs': ['small']}, {'from': 'c', 'to': 'end', 'needs': ['small']}",
     "unwinnable 1 end, unreachable -1 end", "\"small\" and \"small\"", ""},
};

static bool is_documented(const char *code, Job *job)
{
    const char *source = getenv("SOURCE_DIR");
    json_t *api = json_load_file(job_format(job, "%s/api/openapi.json", source ? source : "."), 0, NULL);
    json_t *codes = NULL;
    json_unpack(api, "{s{s{s{s{s{so}}}}}}", "components", "schemas", "Violation", "properties", "code",
                "enum", &codes);
    bool found = false;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        found |= strcmp(json_string_value(json_array_get(codes, i)), code) == 0;
    }
    json_decref(api);
    return found;
}

START_TEST(verdicts_name_the_fault)
{
    const Case *graph = &verdicts[_i];
    Job *job = test_job();
    json_t *reply =
        call_ok(OPERATION_GRAPH_VALIDATE, "%s", request_of(job, graph->nodes, graph->edges, graph->more));
    const json_t *violations = array_of(reply, "violations");
    const char *found = "";
    for (size_t i = 0; i < json_array_size(violations); i++) {
        const json_t *violation = json_array_get(violations, i);
        found = job_format(job, "%s%s%s %d %s", found, i ? ", " : "", text_of(violation, "code"),
                           int_of(violation, "edge"), text_of(violation, "node"));
        ck_assert(is_documented(text_of(violation, "code"), job));
        const json_t *steps = array_of(violation, "steps");
        for (size_t k = 0; k < json_array_size(steps); k++) {
            found = job_format(job, "%s %s", found, json_string_value(json_array_get(steps, k)));
        }
        const char *detail = text_of(violation, "detail");
        ck_assert_msg(i > 0 || strstr(detail, graph->phrase), "%s", detail);
    }
    ck_assert_str_eq(found, graph->violations);
    json_decref(reply);
}
END_TEST

static const struct {
    const char *nodes, *edges, *code, *pointer, *phrase;
} refusals[] = {
    {ENDS, "{'from': 'in', 'to': 'end', 'needs': ['bow', 'smal']}", "unknown_id", "/graph/edges/0/needs/1",
     "Did you mean \"small\"?"},
    {"{'id': 'in', 'gives': ['rope']}", "", "unknown_id", "/graph/nodes/0/gives/0", "\"rope\""},
    {ENDS, "{'from': 'in', 'to': 'end', 'oneWay': true, 'shortcut': true}", "unusable_field",
     "/graph/edges/0/shortcut", "oneWay"},
    {ENDS, "{'from': 'in', 'to': 'end', 'minRooms': 3, 'maxRooms': 2}", "out_of_range",
     "/graph/edges/0/maxRooms", "minRooms"},
    {ENDS, "{'from': 'in', 'to': 'end', 'roomType': 'hall'}", "unusable_field", "/graph/edges/0/roomType",
     "minRooms"},
    {ENDS, "{'from': 'in', 'to': 'end', 'minRooms': 1, 'roomType': 'Boss'}", "invalid_value",
     "/graph/edges/0/roomType", "\"boss\""},
    {ENDS, "{'from': 'in', 'to': 'end', 'maxRooms': 9999}", "limit_exceeded", "/graph/edges", "10001 rooms"},
    {ENDS ", {'id': 'c', 'type': 'corridor', 'gives': ['bow']}", "", "unusable_field", "/graph/nodes/2/gives",
     "corridor"},
    {ENDS ", {'id': 'c', 'type': 'corridor'}",
     "{'from': 'in', 'to': 'c', 'oneWay': true}, {'from': 'end', 'to': 'c', 'oneWay': true}",
     "unusable_field", "/graph/edges/1/oneWay", "against each other"},
};

START_TEST(mistakes_are_refused_by_name)
{
    expect_refusal(OPERATION_GRAPH_VALIDATE,
                   request_of(test_job(), refusals[_i].nodes, refusals[_i].edges, ""), refusals[_i].code,
                   refusals[_i].pointer, refusals[_i].phrase);
}
END_TEST

START_TEST(a_generated_key_opens_no_door_of_the_graph)
{
    json_t *reply =
        call_ok(OPERATION_GRAPH_VALIDATE,
                "{'keyTypes': [{'id': 'bow', 'locks': 1}], 'graph': {'rules': 'free', 'nodes': [" ENDS
                "], 'edges': [{'from': 'in', 'to': 'end', 'needs': ['bow']}]}}");
    const json_t *violations = array_of(reply, "violations");
    const json_t *last = json_array_get(violations, json_array_size(violations) - 1);
    ck_assert_str_eq(text_of(last, "code"), "missing_key");
    ck_assert_ptr_nonnull(strstr(text_of(last, "detail"), "generated keys"));
    json_decref(reply);
}
END_TEST

START_TEST(a_warp_may_cross)
{
    Job *job = test_job();
    const char *edges = "";
    for (int32_t pair = 1; pair < 9; pair++) {
        edges = job_format(job, "%s, {'from': %d, 'to': %d}", edges, pair / 3, 3 + pair % 3);
    }
    for (int32_t warp = 0; warp <= 1; warp++) {
        const char *all =
            job_format(job, "{'from': 0, 'to': 3, 'warp': %s}%s", warp ? "true" : "false", edges);
        json_t *reply = call_ok(
            OPERATION_GRAPH_VALIDATE, "%s",
            request_of(job, "{'id': 0}, {'id': 1}, {'id': 2}, {'id': 3}, {'id': 4}, {'id': 5}", all, ""));
        ck_assert_uint_eq(json_array_size(array_of(reply, "violations")), warp ? 0 : 6);
        json_decref(reply);
    }
}
END_TEST

/* in - a - b - shop, and a - c, where b is left to chance and a string with a secret end leads to c. */
static GraphSpec varying_graph(void)
{
    static NodeSpec nodes[] = {{"in", "normal", "", {0}, DECIMAL_ONE},
                               {"c", "normal", "", {0}, DECIMAL_ONE},
                               {"a", "normal", "", {0}, DECIMAL_ONE},
                               {"b", "normal", "", {0}, DECIMAL_ONE / 4},
                               {"shop", "shop", "", {0}, DECIMAL_ONE}};
    static EdgeSpec edges[] = {
        {.from = "in", .to = "a", .max_rooms = NONE},
        {.from = "a", .to = "b", .max_rooms = NONE},
        {.from = "b", .to = "shop", .max_rooms = NONE},
        {.from = "a", .to = "c", .secret = true, .min_rooms = 1, .max_rooms = 3, .room_type = "hall"}};
    return (GraphSpec){.rules = RULES_FREE,
                       .nodes = {nodes, COUNT_OF(nodes)},
                       .edges = {edges, COUNT_OF(edges)},
                       .side_rooms = 2};
}

static int32_t count_type(const FloorPlan *plan, const char *type)
{
    int32_t count = 0;
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        count += strcmp(plan->rooms.at[room].type, type) == 0;
    }
    return count;
}

START_TEST(seeds_give_every_variant_and_one_boss)
{
    enum { SEEDS = 400 };
    Job *job = test_job();
    GraphSpec graph = varying_graph();
    const Mission *mission =
        mission_prepare(&graph, (KeyTypeList){0}, (MissionOptions){.boss_is_last = _i}, job);
    ck_assert_int_eq(mission_core(mission)->rooms.count, 3);
    int32_t shops = 0;
    uint32_t lengths = 0;
    for (int32_t i = 0; i < SEEDS; i++) {
        Seed seed = seed_from_text("seed", i);
        FloorPlan plan = mission_expand(mission, &seed, job);
        int32_t halls = count_type(&plan, "hall");
        shops += count_type(&plan, "shop");
        lengths |= 1U << halls;
        ck_assert_int_eq(plan.rooms.count, 3 + 2 * count_type(&plan, "shop") + halls + graph.side_rooms);
        ck_assert_str_eq(plan.rooms.at[plan.boss].name, _i ? "a" : "c");
        for (const PlanLink *link = plan.links.at; link < plan.links.at + plan.links.count; link++) {
            ck_assert(link->secret == (link->edge == 3 && plan.rooms.at[link->to].node != NONE));
        }
    }
    ck_assert_uint_eq(lengths, 1 << 1 | 1 << 2 | 1 << 3);
    ck_assert_int_gt(shops, SEEDS / 6);
    ck_assert_int_lt(shops, SEEDS / 3);
}
END_TEST

static int32_t one_door(const PlanRoom *room, const void *context, Job *job)
{
    (void)room, (void)context, (void)job;
    return 1;
}

START_TEST(side_rooms_need_spare_doors)
{
    Job *job = test_job();
    GraphSpec graph = varying_graph();
    ck_assert_ptr_null(
        mission_prepare(&graph, (KeyTypeList){0}, (MissionOptions){.most_doors = one_door}, job));
    ck_assert_str_eq(job->error.pointer, "/graph/sideRooms");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, verdicts_name_the_fault, 0, COUNT_OF(verdicts));
    tcase_add_loop_test(tests, mistakes_are_refused_by_name, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_generated_key_opens_no_door_of_the_graph);
    tcase_add_test(tests, a_warp_may_cross);
    tcase_add_loop_test(tests, seeds_give_every_variant_and_one_boss, 0, 2);
    tcase_add_test(tests, side_rooms_need_spare_doors);
}
