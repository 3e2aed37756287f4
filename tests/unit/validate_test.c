#include "support/graphs.h"
#include "support/playable.h"
#include "support/suite.h"

/*
 * Graphs are written short. A node is one letter, and the letter gives its type: E and F are entrances, B and
 * C bosses, N is untyped, digits are corridors, and the rest are rooms. An edge is two letters.
 */
typedef struct {
    const char *nodes, *edges;
    const char *violations; /* code, edge and node of each */
} Case;

static const char *type_of(char node)
{
    return strchr("EF", node)   ? "entrance"
           : strchr("BC", node) ? "Boss"
           : node == 'N'        ? "none"
           : node <= '9'        ? "corridor"
                                : "";
}

static const char *request_of(const Case *graph, const char *settings)
{
    Job *job = test_job();
    const char *text = job_format(job, "{'graph': {%s 'nodes': [", settings);
    for (const char *node = graph->nodes; *node; node++) {
        text = job_format(job, "%s{'id': '%c', 'type': '%s'}%s", text, *node, type_of(*node),
                          node[1] ? "," : "");
    }
    text = job_format(job, "%s], 'edges': [", text);
    for (size_t i = 0; i < strlen(graph->edges); i += 3) {
        text = job_format(job, "%s%s{'from': '%c', 'to': '%c'}", text, i ? "," : "", graph->edges[i],
                          graph->edges[i + 1]);
    }
    return job_format(job, "%s]}}", text);
}

static void expect_violations(const Case *graph, const char *settings)
{
    json_t *reply = call_checked(OPERATION_GRAPH_VALIDATE, "%s", request_of(graph, settings));
    const json_t *violations = array_of(reply, "violations");
    Job *job = test_job();
    const char *found = "";
    for (size_t i = 0; i < json_array_size(violations); i++) {
        const json_t *violation = json_array_get(violations, i);
        found = job_format(job, "%s%s%s %d %s", found, i ? ", " : "", text_of(violation, "code"),
                           int_of(violation, "edge"), text_of(violation, "node"));
    }
    ck_assert_str_eq(found, graph->violations);
    json_decref(reply);
}

static const Case strict_cases[] = {
    {"E1a2B", "E1 1a a2 2B", ""},
    {"B2a1E", "2B a2 1a E1", ""},
    {"E1B2C", "E1 1B E2 2C", "second_boss 3 C, unreachable -1 C, dangling_corridor -1 2"},
    {"E1BN", "E1 1N 1B", "untyped_node 1 N, unreachable -1 N"},
    {"E1B", "E1 E1 1B", "duplicate_edge 1 1"},
    {"E1B", "E1 11 1B", "self_edge 1 1"},
    {"E1B", "E1 1B B1", "reverse_edge 2 1"},
    {"E1B2a", "E1 1B E2 2a a1", "second_parent 4 1"},
    {"E1B2a", "E1 12 1B B2 2a", "corridor_to_corridor 1 2"},
    {"E1B", "EB E1 1B", "room_to_room 0 B"},
    {"E1B2a3b4c", "E1 E2 E3 E4 1B 2a 3b B4 4c", "too_many_corridors 3 4"},
    {"E1B2a", "2E E1 1B B2 2a", "entrance_as_child 0 E"},
    {"E1B2a", "E1 1B 1a B2 2a", "corridor_has_room 2 a"},

    /* Each of these edges breaks a later rule as well. */
    {"E1B", "E1 1B 1B", "second_boss 2 B"},
    {"E1B", "E1 1B BB", "second_boss 2 B"},
    {"E1BN", "E1 1B NN", "untyped_node 2 N, unreachable -1 N"},
    {"E1a2B", "E1 1a 1a a2 2B", "duplicate_edge 2 a"},
    {"E1B", "E1 1B EE", "self_edge 2 E"},
    {"E1B", "E1 1B 1E", "reverse_edge 2 E"},
    {"E1a2B", "E1 1a a2 2B 12", "second_parent 4 2"},
    {"E1B", "E1 1B BE", "room_to_room 2 E"},
    {"E1a2B", "E1 1a a2 2B 2E", "entrance_as_child 4 E"},

    /* A dropped edge counts for nothing afterwards. */
    {"E1B", "EB EB E1 1B", "room_to_room 0 B, room_to_room 1 B"},

    {"B1a", "a1 1B", "no_entrance -1 a"},
    {"E1BF", "E1 1B", "many_entrances -1 F"},
    {"Ea1", "E1 1a", "no_boss -1 a"},
    {"E1BC", "E1 1B", "unreachable -1 C"},
    {"E1Ba2b3", "E1 1B a2 2b b3 3a",
     "unreachable -1 a, unreachable -1 2, unreachable -1 b, unreachable -1 3, cycle -1 a"},
    {"E1B2", "E1 1B B2", "dangling_corridor -1 2"},
    {"E1B", "1B", "unreachable -1 1, unreachable -1 B, dangling_corridor -1 1"},
    {"1", "", "no_entrance -1 1, no_boss -1 1, dangling_corridor -1 1"},
    {"E1BE", "E1 1B", "duplicate_node -1 E"},
    {"E1B", "E1 xy 1B Ez zz", "unknown_node 1 x, unknown_node 1 y, unknown_node 3 z, unknown_node 4 z"},
};

START_TEST(strict_rules)
{
    expect_violations(&strict_cases[_i], "");
}
END_TEST

START_TEST(the_corridor_limit_can_be_set)
{
    expect_violations(&(Case){"E1B2a3b4c", "E1 E2 E3 E4 1B 2a 3b 4c", ""}, "'maxChildCorridors': 4,");
    expect_violations(&(Case){"E1B2a", "E1 E2 1B B2 2a", "too_many_corridors 1 2"},
                      "'maxChildCorridors': 1,");
}
END_TEST

static const Case free_cases[] = {
    {"a", "", ""},
    {"B", "", ""},
    {"abcN", "ab ac aN bc bN cN", ""},
    {"1aEB", "a1 B1 aE BE", ""},
    {"ab", "aa ab aa", "self_edge 0 a, self_edge 2 a"},
    {"ab", "ab ax ba ab", "unknown_node 1 x, duplicate_edge 2 a, duplicate_edge 3 b"},
    {"aba", "ab", "duplicate_node -1 a"},
    {"abc", "bc", "unreachable -1 b, unreachable -1 c"},
    {"abE", "bE", "unreachable -1 a"},
    {"Bab", "Bb", "unreachable -1 B, unreachable -1 b"},
    {"a1", "a1", "dangling_corridor -1 1"},
    {"a1bc", "a1 b1 c1", "dangling_corridor -1 1"},
    {"a12b", "a1 12 2b", "dangling_corridor -1 1, dangling_corridor -1 2"},
    {"a1b", "a1 1b ab", "dangling_corridor -1 1"},
    {"a12b", "a2 2b b1 1a", "dangling_corridor -1 2"},
    {"1", "", "dangling_corridor -1 1"},
    {"EF", "EF", "many_entrances -1 F"},
    {"aBC", "aB aC", "second_boss -1 C"},
    {"xa1bcde", "xa a1 1b ac ad ae bc bd be cd ce de",
     "not_planar -1 a, not_planar -1 b, not_planar -1 c, not_planar -1 d, not_planar -1 e"},
    {"abcmxyz", "am mx ay az bx by bz cx cy cz",
     "not_planar -1 a, not_planar -1 b, not_planar -1 c, not_planar -1 x, not_planar -1 y, not_planar -1 z"},
};

START_TEST(free_rules)
{
    expect_violations(&free_cases[_i], "'rules': 'free',");
}
END_TEST

START_TEST(a_crossing_lists_its_rooms)
{
    const Case complete = {"abcde", "ab ac ad ae bc bd be cd ce de", ""};
    json_t *reply = call_ok(OPERATION_GRAPH_VALIDATE, "%s", request_of(&complete, "'rules': 'free',"));
    const char *detail = text_of(json_array_get(array_of(reply, "violations"), 0), "detail");
    ck_assert_ptr_nonnull(strstr(detail, "\"a\", \"b\", \"c\", \"d\" and \"e\""));
    json_decref(reply);
}
END_TEST

START_TEST(a_dungeon_is_refused_with_the_same_list)
{
    const char *request = request_of(&(Case){"E1B2C", "E1 1B E2 2C", ""}, "");
    json_t *validation = call_ok(OPERATION_GRAPH_VALIDATE, "%s", request);
    Reply reply = call(OPERATION_DUNGEON, "%s", request);
    json_t *problem = json_loads(reply.body, 0, NULL);
    ck_assert_int_eq(reply.status, 422);
    ck_assert(json_equal(array_of(problem, "violations"), array_of(validation, "violations")));
    json_decref(problem);
    json_decref(validation);
    reply_free(&reply);
}
END_TEST

START_TEST(the_largest_planar_graph_is_valid)
{
    Job *job = test_job();
    Graph graph = random_planar_graph(job, test_rng(0), 10000, 20000);
    json_t *reply = call_ok(OPERATION_GRAPH_VALIDATE, "{'graph': %s}", graph_json(job, &graph));
    ck_assert(json_is_true(json_object_get(reply, "valid")));
    json_decref(reply);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, strict_rules, 0, COUNT_OF(strict_cases));
    tcase_add_test(tests, the_corridor_limit_can_be_set);
    tcase_add_loop_test(tests, free_rules, 0, COUNT_OF(free_cases));
    tcase_add_test(tests, a_crossing_lists_its_rooms);
    tcase_add_test(tests, a_dungeon_is_refused_with_the_same_list);
    tcase_add_test(tests, the_largest_planar_graph_is_valid);
}
