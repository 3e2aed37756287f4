#include "layout/graph/blocks.h"

#include "base/sets.h"

/* Each edge outside the search tree closes a cycle, and all edges of a cycle are in one block. */
static void label_edges(Job *job, const Graph *graph, Blocks *blocks)
{
    const Search *search = &blocks->from_root;
    int32_t *sets = job_nones(job, (size_t)graph->edge_count);
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        int32_t a = graph->edges[edge].from;
        int32_t b = graph->edges[edge].to;
        bool in_tree = search->parent[a].edge == edge || search->parent[b].edge == edge;
        while (!in_tree && a != b) {
            int32_t *deeper = search->distance[a] >= search->distance[b] ? &a : &b;
            job_spend(job, 2);
            set_join(sets, edge, search->parent[*deeper].edge);
            *deeper = search->parent[*deeper].to;
        }
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        blocks->of_edge[edge] = set_root(sets, edge);
        blocks->has_loops[edge] = sets[edge] < NONE;
    }
}

static void weigh(Job *job, const Graph *graph, Blocks *blocks)
{
    const Search *search = &blocks->from_root;
    job_spend(job, 4 * (int64_t)graph->node_count);
    blocks->top = job_nones(job, (size_t)graph->edge_count);
    blocks->weight = JOB_ZEROED(job, int32_t, graph->edge_count);
    blocks->hanging = JOB_ZEROED(job, int32_t, graph->node_count);
    for (int32_t i = 1; i < graph->node_count; i++) {
        Arc up = search->parent[search->order.at[i]];
        int32_t *top = &blocks->top[blocks->of_edge[up.edge]];
        *top = *top == NONE ? up.to : *top;
    }
    for (int32_t i = graph->node_count - 1; i > 0; i--) {
        int32_t room = search->order.at[i];
        int32_t block = blocks->of_edge[search->parent[room].edge];
        blocks->weight[block] += 1 + blocks->hanging[room];
        blocks->hanging[blocks->top[block]] += block == blocks->core ? 0 : 1 + blocks->hanging[room];
    }
}

Blocks blocks_find(Job *job, const Graph *graph)
{
    Blocks blocks = {.core = NONE, .from_root = graph_search(job, graph, 0)};
    blocks.of_edge = JOB_ARRAY(job, int32_t, graph->edge_count);
    blocks.has_loops = JOB_ARRAY(job, bool, graph->edge_count);
    label_edges(job, graph, &blocks);
    weigh(job, graph, &blocks);

    /* The middle is the lightest block that still carries more than half of the rooms. */
    int32_t lightest = INT32_MAX;
    for (int32_t room = 1; room < graph->node_count; room++) {
        int32_t block = blocks.of_edge[blocks.from_root.parent[room].edge];
        if (2 * blocks.weight[block] > graph->node_count && blocks.weight[block] < lightest) {
            lightest = blocks.weight[block];
            blocks.root = room;
            blocks.core = blocks.has_loops[block] ? block : NONE;
        }
    }
    blocks.from_root = graph_search(job, graph, blocks.root);
    weigh(job, graph, &blocks);
    return blocks;
}
