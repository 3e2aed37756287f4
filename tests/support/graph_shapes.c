#include "support/graph_shapes.h"

#include <check.h>

static void join(Job *job, EdgeList *edges, int32_t a, int32_t b)
{
    *LIST_PUSH(job, *edges) = (Edge){a, b};
}

static const char *json_of(Job *job, int32_t rooms, EdgeList edges)
{
    Graph graph = graph_build(job, rooms, edges.at, edges.count);
    return graph_json(job, &graph);
}

const char *hub_json(Job *job, int32_t spokes, bool with_rim)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room <= spokes; room++) {
        join(job, &edges, 0, room);
        if (with_rim) {
            join(job, &edges, room, room % spokes + 1);
        }
    }
    return json_of(job, spokes + 1, edges);
}

const char *ring_json(Job *job, int32_t rooms)
{
    EdgeList edges = {0};
    for (int32_t room = 0; room < rooms; room++) {
        join(job, &edges, room, (room + 1) % rooms);
    }
    return json_of(job, rooms, edges);
}

const char *full_tree_json(Job *job, int32_t rooms, int32_t children)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room < rooms; room++) {
        join(job, &edges, (room - 1) / children, room);
    }
    return json_of(job, rooms, edges);
}

const char *lattice_json(Job *job, int32_t side)
{
    EdgeList edges = {0};
    for (int32_t room = 0; room < side * side; room++) {
        if (room % side > 0) {
            join(job, &edges, room - 1, room);
        }
        if (room >= side) {
            join(job, &edges, room - side, room);
        }
    }
    return json_of(job, side * side, edges);
}

const char *ladder_json(Job *job, int32_t rungs)
{
    EdgeList edges = {0};
    for (int32_t room = 1; room < 2 * rungs; room++) {
        if (room % 2) {
            join(job, &edges, room - 1, room);
        }
        if (room >= 2) {
            join(job, &edges, room - 2, room);
        }
    }
    return json_of(job, 2 * rungs, edges);
}

const char *level_json(Job *job, int32_t rooms, int32_t loops)
{
    Graph graph = random_level_graph(job, test_rng(rooms), rooms, loops);
    ck_assert_int_eq(graph.edge_count, rooms - 1 + loops);
    return graph_json(job, &graph);
}

const char *nested_triangles_json(Job *job, int32_t rooms)
{
    EdgeList edges = {0};
    for (int32_t room = 0; room < rooms; room++) {
        join(job, &edges, room, room / 3 * 3 + (room + 1) % 3);
        if (room >= 3) {
            join(job, &edges, room - 3, room);
        }
    }
    return json_of(job, rooms, edges);
}
