/* Version 2 on graphs that are too large for the search alone. GRAPH_ROUNDS=N runs N times as many at random.
 */
#include "bench/trial.h"
#include "graphs/kinds.h"
#include "support/graph_shapes.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdlib.h>

static const TrialRules unbounded = {2, NONE};

static Tally tally_of(const GraphKind *kind, int32_t rooms, int32_t loops, int32_t graphs, int32_t seeds)
{
    Job *job = test_job();
    Tally tally = {0};
    for (int32_t i = 0; i < graphs; i++) {
        Graph graph = kind->make(job, i, rooms, loops);
        ck_assert_int_eq(graph.edge_count, rooms - 1 + loops);
        trial_run(job, &graph, unbounded, seeds, &tally);
    }
    ck_assert_int_eq(tally.solved, tally.runs);
    return tally;
}

START_TEST(a_tree_ten_times_as_large_takes_at_most_twenty_times_the_steps)
{
    int64_t small = tally_of(&graph_kinds[_i], 30, 0, 5, 2).steps;
    Tally large = tally_of(&graph_kinds[_i], 300, 0, 5, 2);
    ck_assert_int_le(large.steps, 20 * small);
    ck_assert_double_le(samples_percentile(large.lengths, 50), 6);
    ck_assert_double_le(samples_percentile(large.lengths, 90), 24);
    ck_assert_double_ge(samples_percentile(large.fills, 50), 0.1);
}
END_TEST

START_TEST(links_stay_short_among_many_loops)
{
    Tally tally = tally_of(&graph_kinds[_i], 1000, 50, 3, 1);
    ck_assert_double_le(samples_percentile(tally.lengths, 50), 6);
    ck_assert_double_le(samples_percentile(tally.lengths, 95), 24);
    ck_assert_double_le(samples_percentile(tally.lengths, 100), _i < FIRST_TREE_KIND ? 750 : 550);
    ck_assert_double_ge(samples_percentile(tally.fills, 50), 0.12);
}
END_TEST

/* The search turns such rooms to face each other, which a web cannot. */
START_TEST(rooms_with_few_doors_keep_short_links)
{
    Job *job = test_job();
    json_t *dungeon =
        call_checked(OPERATION_DUNGEON,
                     "{'version': 2, 'seed': 1, 'graph': %s, 'templates': [{'id': 'a', 'rotate': true,"
                     "'rows': ['###+###', '#.....#', '+.....+', '#.....#', '#######']}]}",
                     full_tree_json(job, 120, 2));
    const json_t *links = array_of(dungeon, "links");
    Samples lengths = {0};
    for (size_t i = 0; i < json_array_size(links); i++) {
        *LIST_PUSH(job, lengths) = int_of(json_array_get(links, i), "length");
    }
    ck_assert_double_le(samples_percentile(lengths, 50), 5);
    json_decref(dungeon);
}
END_TEST

/* Each has doors enough for the kinds of graph that can have loops. */
static const char *const room_sets[] = {
    "'roomWidth': 13",
    "'roomWidth': 3, 'roomHeight': 3",
    "'roomWidth': 30, 'roomHeight': 3",
    "'doorWidth': 2, 'roomWidth': 9, 'roomHeight': 9",
    "'doorWidth': 3, 'templates': [{'id': 'a', 'width': 12, 'height': 16, 'rotate': true}]",
    "'templates': [{'id': 'a', 'width': 3, 'height': 4, 'weight': 9}, {'id': 'b', 'width': 40, 'height': "
    "22}]",
    "'templates': [{'id': 'a', 'doors': 'N', 'width': 17}]",
    "'templates': [{'id': 'a', 'shape': 'cave', 'width': 14, 'height': 12}, {'id': 'b'}]",
    "'templates': [{'id': 'a', 'rows': ['  #+#', '###.###', '+.....+', '###.###', '  #+#']},"
    "{'id': 'b', 'rotate': true, 'rows': ['#++###', '#....+', '+....+', '+....#', '###++#']}, {'id': 'c'}]",
};

START_TEST(a_large_graph_keeps_every_guarantee)
{
    Job *job = test_job();
    Rng *rng = test_rng(_i);
    int32_t rooms = rng_between(rng, 100, 200);
    int32_t loops = rng_below(rng, 3) ? rng_below(rng, rooms / 12) : 0;
    int32_t min_corridor = rng_between(rng, 1, rng_below(rng, 4) ? 3 : 25);
    int32_t secret_rooms = rng_below(rng, 3);
    Graph graph = graph_kinds[rng_below(rng, LOOP_KINDS)].make(job, _i, rooms, loops);
    const char *fields =
        job_format(job, "'version': 2, 'minCorridor': %d, 'secretRooms': %d, %s, 'graph': %s", min_corridor,
                   secret_rooms, room_sets[_i % COUNT_OF(room_sets)], graph_json(job, &graph));
    expect_playable("{'seed': %d, %s}", _i, fields);
}
END_TEST

START_TEST(large_graphs_of_regular_shapes_are_laid_out)
{
    Job *job = test_job();
    const char *shapes[] = {ring_json(job, 150),          ladder_json(job, 60),
                            lattice_json(job, 11),        full_tree_json(job, 120, 1),
                            full_tree_json(job, 200, 12), hub_json(job, 100, false),
                            hub_json(job, 100, true),     nested_triangles_json(job, 99)};
    for (int32_t i = 0; i < COUNT_OF(shapes); i++) {
        int32_t side = i == 5 || i == 6 ? 52 : 9;
        expect_playable("{'version': 2, 'seed': %d, 'roomWidth': %d, 'roomHeight': %d, 'graph': %s}", i, side,
                        side, shapes[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    const char *wanted = getenv("GRAPH_ROUNDS");
    int rounds = wanted ? (int)strtol(wanted, NULL, 10) : 1;
    tcase_add_loop_test(tests, a_tree_ten_times_as_large_takes_at_most_twenty_times_the_steps,
                        FIRST_TREE_KIND, GRAPH_KINDS);
    tcase_add_loop_test(tests, links_stay_short_among_many_loops, 0, LOOP_KINDS);
    tcase_add_loop_test(tests, a_large_graph_keeps_every_guarantee, 0, 3 * COUNT_OF(room_sets) * rounds);
    tcase_add_test(tests, rooms_with_few_doors_keep_short_links);
    tcase_add_test(tests, large_graphs_of_regular_shapes_are_laid_out);
}
