#include "layout/graph/spread/skeleton.h"

#include "base/heap.h"
#include "graph/planarity.h"

enum { LARGEST_AMONG_LOOPS = 4 };

/*
 * Returns for each room whether it is in a twig, and adds up the loads. A twig grows wherever it finds space,
 * so among loops it has to be small: a large one could burst the loop that it grew into.
 */
static bool *find_twigs(const GraphConstraints *whole, int32_t *loads)
{
    const Blocks *blocks = &whole->blocks;
    const Graph *graph = whole->graph;
    int32_t largest = graph->edge_count < graph->node_count ? graph->node_count : LARGEST_AMONG_LOOPS;
    bool *in_twig = JOB_ZEROED(whole->job, bool, graph->node_count);
    for (int32_t i = graph->node_count - 1; i >= 0; i--) {
        int32_t room = blocks->from_root.order.at[i];
        Arc up = blocks->from_root.parent[room];
        loads[room]++;
        in_twig[room] = i > 0 && !blocks->has_loops[blocks->of_edge[up.edge]]
                        && loads[room] == 1 + blocks->hanging[room] && loads[room] <= largest;
        if (in_twig[room]) {
            loads[up.to] += loads[room];
        }
    }
    return in_twig;
}

/* Numbers the twigs' rooms, those nearest to the skeleton first, and of one room's the most laden first. */
static void append_twigs(const GraphConstraints *whole, const int32_t *loads, int32_t *numbers,
                         Skeleton *skeleton)
{
    const Graph *graph = whole->graph;
    int32_t rooms = skeleton->constraints.graph->node_count;
    int32_t links = skeleton->constraints.graph->edge_count;
    Heap children = heap_new(whole->job, graph->node_count);
    for (int32_t i = 0; i < rooms; i++) {
        int32_t room = skeleton->rooms[i];
        skeleton->loads[i] = loads[room];
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            if (numbers[graph->arcs[a].to] == NONE) {
                heap_push(&children, -loads[graph->arcs[a].to], a);
            }
        }
        while (children.count > 0) {
            Arc arc = graph->arcs[heap_pop(&children)];
            skeleton->links[links] = arc.edge;
            skeleton->ends[links++] = (Edge){i, rooms};
            skeleton->rooms[rooms] = arc.to;
            numbers[arc.to] = rooms++;
        }
    }
    while (links > skeleton->constraints.graph->edge_count) {
        Edge ends = skeleton->ends[--links];
        skeleton->heights[ends.from] = max32(skeleton->heights[ends.from], skeleton->heights[ends.to] + 1);
    }
}

Skeleton skeleton_of(const GraphConstraints *whole)
{
    Job *job = whole->job;
    int32_t all_rooms = whole->graph->node_count;
    int32_t all_links = whole->graph->edge_count;
    job_spend(job, 16 * (int64_t)all_rooms);
    Skeleton skeleton = {*whole,
                         JOB_ARRAY(job, int32_t, all_rooms),
                         JOB_ARRAY(job, int32_t, all_links),
                         JOB_ARRAY(job, Edge, all_links),
                         JOB_ARRAY(job, int32_t, all_rooms),
                         JOB_ZEROED(job, int32_t, all_rooms)};
    int32_t *loads = JOB_ZEROED(job, int32_t, all_rooms);
    const bool *in_twig = find_twigs(whole, loads);
    int32_t *numbers = job_nones(job, (size_t)all_rooms);
    PrefabPool *pools = JOB_ARRAY(job, PrefabPool, all_rooms);
    int32_t rooms = 0;
    for (int32_t i = 0; i < all_rooms; i++) {
        int32_t room = whole->blocks.from_root.order.at[i];
        if (!in_twig[room]) {
            pools[rooms] = whole->pools[room];
            skeleton.rooms[rooms] = room;
            numbers[room] = rooms++;
        }
    }
    int32_t links = 0;
    for (int32_t edge = 0; edge < all_links; edge++) {
        Edge ends = whole->graph->edges[edge];
        if (!in_twig[ends.from] && !in_twig[ends.to]) {
            skeleton.links[links] = edge;
            skeleton.ends[links++] = (Edge){numbers[ends.from], numbers[ends.to]};
        }
    }
    Graph *graph = JOB_ARRAY(job, Graph, 1);
    *graph = graph_build(job, rooms, skeleton.ends, links);
    if (links > rooms) {
        planar_embed(job, graph);
    }
    skeleton.constraints.graph = graph;
    skeleton.constraints.blocks = blocks_find(job, graph);
    skeleton.constraints.pools = pools;
    append_twigs(whole, loads, numbers, &skeleton);
    return skeleton;
}
