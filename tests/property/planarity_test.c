/* Every answer comes with a proof that is checked here: a drawing, or a subdivided K5 or K3,3. */
#include "base/sets.h"
#include "graph/kuratowski.h"
#include "graph/planarity.h"
#include "support/graphs.h"
#include "support/suite.h"

static int32_t count_faces(Job *job, const Graph *graph)
{
    int32_t arc_count = 2 * graph->edge_count;
    int32_t *arc_towards = job_nones(job, (size_t)arc_count); /* by edge, and by which end it leads to */
    for (int32_t node = 0; node < graph->node_count; node++) {
        for (int32_t a = graph->first[node]; a < graph->first[node + 1]; a++) {
            Arc arc = graph->arcs[a];
            Edge edge = graph->edges[arc.edge];
            int32_t *slot = &arc_towards[2 * arc.edge + (arc.to == edge.to)];
            if (*slot != NONE || edge.from + edge.to != node + arc.to
                || (node != edge.from && node != edge.to)) {
                ck_abort_msg("the arcs of node %d are not its edges", node);
            }
            *slot = a;
        }
    }
    bool *walked = JOB_ZEROED(job, bool, arc_count);
    int32_t faces = 0;
    for (int32_t start = 0; start < arc_count; start++) {
        faces += !walked[start];
        for (int32_t a = start; !walked[a];) {
            walked[a] = true;
            Arc arc = graph->arcs[a];
            int32_t back = arc_towards[2 * arc.edge + (arc.to != graph->edges[arc.edge].to)];
            a = back + 1 < graph->first[arc.to + 1] ? back + 1 : graph->first[arc.to];
        }
    }
    return faces;
}

/* Euler's formula: each piece with an edge has two faces more than edges less nodes. */
static bool is_drawing(Job *job, const Graph *graph)
{
    int32_t *sets = job_nones(job, (size_t)graph->node_count);
    int32_t faces = 0;
    for (int32_t i = 0; i < graph->edge_count; i++) {
        faces += !set_join(sets, graph->edges[i].from, graph->edges[i].to);
    }
    for (int32_t node = 0; node < graph->node_count; node++) {
        faces += sets[node] < NONE;
    }
    return count_faces(job, graph) == faces;
}

/* The branch at the far end of the path that starts with `arc`, or NONE if it stops or forks before one. */
static int32_t follow_path(const Graph *graph, const Kuratowski *found, Arc arc)
{
    for (;;) {
        for (int32_t i = 0; i < found->branches.count; i++) {
            if (found->branches.at[i] == arc.to) {
                return i;
            }
        }
        Arc next = arc;
        int32_t ways = 0;
        for (int32_t a = graph->first[arc.to]; a < graph->first[arc.to + 1]; a++) {
            if (found->on_path[graph->arcs[a].edge] && graph->arcs[a].edge != arc.edge) {
                next = graph->arcs[a];
                ways++;
            }
        }
        if (ways != 1) {
            return NONE;
        }
        arc = next;
    }
}

static bool is_kuratowski(const Graph *graph, const Kuratowski *found)
{
    int32_t count = found->branches.count;
    if (count != 5 && count != 6) {
        return false;
    }
    uint32_t joined[6] = {0};
    for (int32_t i = 0; i < count; i++) {
        int32_t node = found->branches.at[i];
        for (int32_t a = graph->first[node]; a < graph->first[node + 1]; a++) {
            if (found->on_path[graph->arcs[a].edge]) {
                int32_t end = follow_path(graph, found, graph->arcs[a]);
                if (end == NONE) {
                    return false;
                }
                joined[i] |= 1U << end;
            }
        }
    }
    uint32_t all = (1U << count) - 1;
    bool complete = count == 5 || __builtin_popcount(joined[0]) == 3;
    for (int32_t i = 0; i < count; i++) {
        uint32_t other_three = joined[0] >> i & 1 ? all & ~joined[0] : joined[0];
        complete &= joined[i] == (count == 5 ? all & ~(1U << i) : other_three);
    }
    return complete;
}

static bool proven_planar(Job *job, Graph graph)
{
    bool planar = planar_test(job, &graph);
    if (planar != planar_embed(job, &graph) || (planar && !is_drawing(job, &graph))) {
        ck_abort_msg("no drawing of %d nodes and %d edges", graph.node_count, graph.edge_count);
    }
    if (!planar) {
        Kuratowski found = kuratowski_find(job, &graph);
        if (!is_kuratowski(&graph, &found)) {
            ck_abort_msg("no crossing in %d nodes and %d edges", graph.node_count, graph.edge_count);
        }
    }
    return planar;
}

START_TEST(every_graph_of_six_nodes)
{
    int32_t planar = 0;
    for (uint32_t chosen = 0; chosen < 1U << 15; chosen++) {
        Edge edges[15];
        int32_t count = 0;
        for (int32_t a = 0, pair = 0; a < 6; a++) {
            for (int32_t b = 0; b < a; b++, pair++) {
                edges[count] = (Edge){a, b};
                count += (int32_t)(chosen >> pair & 1);
            }
        }
        Job *job = test_job();
        planar += proven_planar(job, graph_build(job, 6, edges, count));
    }
    ck_assert_int_eq(planar, 32071); /* the known number of labelled planar graphs */
}
END_TEST

START_TEST(random_planar_graphs_are_drawn)
{
    for (int32_t seed = 0; seed < 3000; seed++) {
        Job *job = test_job();
        Rng *rng = test_rng(seed);
        int32_t nodes = 1 + seed % 120;
        if (!proven_planar(job, random_planar_graph(job, rng, nodes, rng_below(rng, 2 * nodes)))) {
            ck_abort_msg("seed %d is refused", seed);
        }
    }
}
END_TEST

START_TEST(random_extra_edges_are_drawn_or_explained)
{
    enum { SEEDS = 3000 };
    int32_t planar = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Job *job = test_job();
        Rng *rng = test_rng(seed);
        int32_t nodes = 5 + seed % 60;
        Graph graph = random_planar_graph(job, rng, nodes, rng_below(rng, nodes));
        planar += proven_planar(job, with_random_edges(job, rng, &graph, 1 + seed % 7));
    }
    ck_assert_int_gt(planar, SEEDS / 10);
    ck_assert_int_lt(planar, SEEDS / 2);
}
END_TEST

/* A ring with a chord from every `every`th node to the one `reach` further on. */
static Graph chorded_ring(Job *job, int32_t nodes, int32_t reach, int32_t every, int32_t chords)
{
    Edge *edges = JOB_ARRAY(job, Edge, nodes + chords);
    for (int32_t i = 0; i < nodes; i++) {
        edges[i] = (Edge){i, (i + 1) % nodes};
    }
    for (int32_t i = 0; i < chords; i++) {
        edges[nodes + i] = (Edge){i * every, (i * every + reach) % nodes};
    }
    return graph_build(job, nodes, edges, nodes + chords);
}

/* In the rings the crossing needs thousands of edges, among thousands that it does not need. */
static Graph large_crossing(Job *job, Rng *rng, int32_t kind)
{
    switch (kind) {
    case 0:
        return chorded_ring(job, 10000, 5000, 1, 5000);
    case 1:
        return chorded_ring(job, 9998, 3, 2, 4999);
    case 2:
        return chorded_ring(job, 9999, 2, 1, 9999);
    case 3:
        return chorded_ring(job, 10000, 100, 1, 10000);
    default: {
        Graph planar = random_planar_graph(job, rng, 10000, 20000);
        return with_random_edges(job, rng, &planar, 1);
    }
    }
}

START_TEST(large_crossings_are_found_in_few_steps)
{
    Job *job = test_job();
    Rng *rng = test_rng(_i);
    Graph graph = large_crossing(job, rng, _i / 2);
    if (_i % 2) {
        graph = shuffled_graph(job, rng, graph.node_count, graph.edges, graph.edge_count);
    }
    ck_assert(!proven_planar(job, graph));
    ck_assert_int_lt(job->budget.steps - job->steps_left, job->budget.steps / 10);
}
END_TEST

START_TEST(large_graphs_are_drawn)
{
    Job *job = test_job();
    ck_assert(proven_planar(job, chorded_ring(job, 20000, 2, 1, 20000)));
    ck_assert(proven_planar(job, random_planar_graph(job, test_rng(0), 10000, 20000)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_graph_of_six_nodes);
    tcase_add_test(tests, random_planar_graphs_are_drawn);
    tcase_add_test(tests, random_extra_edges_are_drawn_or_explained);
    tcase_add_loop_test(tests, large_crossings_are_found_in_few_steps, 0, 10);
    tcase_add_test(tests, large_graphs_are_drawn);
}
