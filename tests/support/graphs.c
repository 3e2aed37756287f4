#include "support/graphs.h"

#include "base/limits.h"
#include "base/sets.h"
#include "graph/planarity.h"

#include <stdio.h>

Job *test_job(void)
{
    static Job job;
    job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    return &job;
}

Rng *test_rng(int32_t seed)
{
    static Seed root;
    static Rng rng;
    root = seed_from_text("tests", 1);
    rng_open(&rng, &root, STREAM_LAYOUT, (uint64_t)seed);
    return &rng;
}

static int32_t *permutation(Job *job, Rng *rng, int32_t count)
{
    int32_t *order = JOB_ARRAY(job, int32_t, count);
    for (int32_t i = 0; i < count; i++) {
        order[i] = i;
    }
    rng_shuffle(rng, order, count);
    return order;
}

Graph shuffled_graph(Job *job, Rng *rng, int32_t node_count, const Edge *edges, int32_t edge_count)
{
    const int32_t *names = permutation(job, rng, node_count);
    const int32_t *places = permutation(job, rng, edge_count);
    Edge *shuffled = JOB_ARRAY(job, Edge, edge_count);
    for (int32_t i = 0; i < edge_count; i++) {
        shuffled[places[i]] = (Edge){names[edges[i].from], names[edges[i].to]};
    }
    return graph_build(job, node_count, shuffled, edge_count);
}

/* Each node is put outside those before it, and joined to a run of their rim; the last one to all of it. */
static int32_t triangulate(Job *job, Rng *rng, int32_t node_count, Edge *edges)
{
    int32_t *rim = JOB_ARRAY(job, int32_t, node_count + 1);
    int32_t length = 1;
    int32_t count = 0;
    rim[0] = 0;
    for (int32_t node = 1; node < node_count; node++) {
        if (node == 1) {
            edges[count++] = (Edge){0, 1};
            rim[length++] = 1;
            continue;
        }
        int32_t run = 2;
        while (run < length && (node == node_count - 1 || rng_below(rng, 2))) {
            run++;
        }
        int32_t start = rng_below(rng, length - run + 1);
        for (int32_t i = start; i < start + run; i++) {
            edges[count++] = (Edge){rim[i], node};
        }
        int32_t last = start + run - 1;
        memmove(&rim[start + 2], &rim[last], (size_t)(length - last) * sizeof *rim);
        rim[start + 1] = node;
        length += 3 - run;
    }
    return count;
}

Graph random_planar_graph(Job *job, Rng *rng, int32_t node_count, int32_t loops)
{
    Edge *all = JOB_ARRAY(job, Edge, 3 * node_count);
    int32_t all_count = triangulate(job, rng, node_count, all);
    const int32_t *order = permutation(job, rng, all_count);
    int32_t *sets = job_nones(job, (size_t)node_count);
    Edge *kept = JOB_ARRAY(job, Edge, all_count);
    int32_t count = 0;
    for (int32_t i = 0; i < all_count; i++) {
        Edge edge = all[order[i]];
        if (set_join(sets, edge.from, edge.to) || loops-- > 0) {
            kept[count++] = edge;
        }
    }
    return shuffled_graph(job, rng, node_count, kept, count);
}

enum { MOST_LEVEL_LINKS = 4, LONGEST_LEVEL_LOOP = 10, TRIES_PER_LOOP = 100 };

/* Appends an edge between two rooms that are near each other, unless the draw would spoil the graph. */
static bool close_level_loop(Job *job, Rng *rng, int32_t node_count, Edge *edges, int32_t count)
{
    Graph graph = graph_build(job, node_count, edges, count);
    int32_t from = rng_below(rng, node_count);
    Search search = graph_search(job, &graph, from);
    int32_t near = 0;
    while (near < node_count && search.distance[search.order.at[near]] < LONGEST_LEVEL_LOOP) {
        near++;
    }
    int32_t to = search.order.at[rng_below(rng, near)];
    edges[count] = (Edge){from, to};
    if (search.distance[to] < 2 || graph_degree(&graph, from) == MOST_LEVEL_LINKS
        || graph_degree(&graph, to) == MOST_LEVEL_LINKS) {
        return false;
    }
    graph = graph_build(job, node_count, edges, count + 1);
    return planar_embed(job, &graph);
}

Graph random_level_graph(Job *job, Rng *rng, int32_t node_count, int32_t loops)
{
    Edge *edges = JOB_ARRAY(job, Edge, node_count + loops);
    int32_t *degrees = JOB_ZEROED(job, int32_t, node_count);
    int32_t count = 0;
    while (count < node_count - 1) {
        /* A parent among the later half of the rooms makes paths, and not one bush. */
        int32_t parent = rng_between(rng, count / 2, count);
        if (degrees[parent] < MOST_LEVEL_LINKS) {
            degrees[parent]++;
            degrees[count + 1]++;
            edges[count] = (Edge){parent, count + 1};
            count++;
        }
    }
    for (int32_t tries = TRIES_PER_LOOP * loops; tries > 0 && count < node_count - 1 + loops; tries--) {
        ArenaMark mark = job_mark(job);
        count += close_level_loop(job, rng, node_count, edges, count);
        job_release(job, mark);
    }
    return shuffled_graph(job, rng, node_count, edges, count);
}

Graph with_random_edges(Job *job, Rng *rng, const Graph *graph, int32_t extra)
{
    int32_t count = graph->edge_count;
    Edge *edges = memcpy(JOB_ARRAY(job, Edge, count + extra), graph->edges, (size_t)count * sizeof *edges);
    for (; extra > 0; extra--) {
        int32_t a = rng_below(rng, graph->node_count);
        int32_t b = rng_below(rng, graph->node_count);
        bool is_new = a != b;
        for (int32_t i = 0; i < count; i++) {
            is_new &= !(edges[i].from == a && edges[i].to == b) && !(edges[i].from == b && edges[i].to == a);
        }
        if (is_new) {
            edges[count++] = (Edge){a, b};
        }
    }
    return graph_build(job, graph->node_count, edges, count);
}

const char *graph_json(Job *job, const Graph *graph)
{
    enum { BYTES_PER_ELEMENT = 48 };
    size_t size = BYTES_PER_ELEMENT * (size_t)(graph->node_count + graph->edge_count + 1);
    char *text = JOB_ARRAY(job, char, size);
    char *end = text + sprintf(text, "{\"rules\":\"free\",\"nodes\":[");
    for (int32_t node = 0; node < graph->node_count; node++) {
        end += sprintf(end, "%s{\"id\":%d}", node ? "," : "", node);
    }
    end += sprintf(end, "],\"edges\":[");
    for (int32_t i = 0; i < graph->edge_count; i++) {
        end +=
            sprintf(end, "%s{\"from\":%d,\"to\":%d}", i ? "," : "", graph->edges[i].from, graph->edges[i].to);
    }
    sprintf(end, "]}");
    return text;
}
