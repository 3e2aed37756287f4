/* Some rooms can all lie on one face exactly if the block stays planar when one more node is joined to them.
 */
#include "layout/graph/outer_face.h"

#include "base/heap.h"
#include "graph/planarity.h"

/* A block with fewer loops has too few embeddings to gain. */
enum { FEWEST_LOOPS = 3 };

/* Planarity tests for each block. A large graph gets fewer, so that the work stays linear. */
enum { FEWEST_TESTS = 2, MOST_TESTS = 24, TESTED_ROOMS = 20000 };

enum { HANGING_NOISE = 3 };

typedef struct {
    Job *job;
    Rng *rng;
    const Graph *graph;
    const Blocks *blocks;
    Embedding *embedding;
    int32_t *next_edge; /* lists each block's edges, from the one that it is known by */
    int32_t *node_of;   /* each room's node in the block at hand, or NONE */
    /* The block at hand, as a graph of its own whose last node stands for the outside. */
    IntList rooms, own_edges;
    EdgeList edges; /* its own, and then one to the outside for each room that is on the outer face */
} Widening;

static int32_t node_for(Widening *widening, int32_t room)
{
    if (widening->node_of[room] == NONE) {
        widening->node_of[room] = widening->rooms.count;
        widening->rooms.at[widening->rooms.count++] = room;
    }
    return widening->node_of[room];
}

static void take_block(Widening *widening, int32_t block)
{
    while (widening->rooms.count > 0) {
        widening->node_of[widening->rooms.at[--widening->rooms.count]] = NONE;
    }
    widening->own_edges.count = widening->edges.count = 0;
    for (int32_t edge = block; edge != NONE; edge = widening->next_edge[edge]) {
        int32_t from = node_for(widening, widening->graph->edges[edge].from);
        int32_t to = node_for(widening, widening->graph->edges[edge].to);
        widening->own_edges.at[widening->own_edges.count++] = edge;
        widening->edges.at[widening->edges.count++] = (Edge){from, to};
    }
}

/* Gives every node an edge to the outside, the inner ones last and the most laden of them first. Keeps the
 * rest. */
static void join_outer_face(Widening *widening, int32_t block)
{
    int32_t outside = widening->rooms.count;
    bool *is_outer = JOB_ZEROED(widening->job, bool, outside);
    int32_t first = widening->embedding->outer[block];
    int32_t dart = first;
    do {
        int32_t node = widening->node_of[dart_origin(widening->graph, dart)];
        is_outer[node] = true;
        widening->edges.at[widening->edges.count++] = (Edge){node, outside};
        dart = dart_after(widening->embedding, dart);
    } while (dart != first);

    Heap inner = heap_new(widening->job, outside);
    for (int32_t node = 0; node < outside; node++) {
        if (!is_outer[node]) {
            int32_t hanging = widening->blocks->hanging[widening->rooms.at[node]];
            heap_push(&inner, -hanging - rng_below(widening->rng, HANGING_NOISE), node);
        }
    }
    for (Edge *spare = &widening->edges.at[widening->edges.count]; inner.count > 0; spare++) {
        *spare = (Edge){heap_pop(&inner), outside};
    }
}

static bool is_planar_with(const Widening *widening, int32_t more_edges)
{
    ArenaMark mark = job_mark(widening->job);
    Graph trial = graph_build(widening->job, widening->rooms.count + 1, widening->edges.at,
                              widening->edges.count + more_edges);
    bool planar = planar_test(widening->job, &trial);
    job_release(widening->job, mark);
    return planar;
}

/* Tries the spare edges in batches, which halve after a failure and double after a success. */
static void join_inner_rooms(Widening *widening)
{
    int32_t end = widening->own_edges.count + widening->rooms.count;
    int32_t tests = max32(min32(TESTED_ROOMS / widening->graph->node_count, MOST_TESTS), FEWEST_TESTS);
    for (int32_t batch = end; tests > 0 && widening->edges.count < end; tests--) {
        batch = min32(batch, end - widening->edges.count);
        if (is_planar_with(widening, batch)) {
            widening->edges.count += batch;
            batch *= 2;
        } else if (batch > 1) {
            batch /= 2;
        } else {
            Edge *refused = &widening->edges.at[widening->edges.count];
            memmove(refused, refused + 1, sizeof *refused * (size_t)(--end - widening->edges.count));
        }
    }
}

/* Embeds the block with its outside, and copies the order of its darts. */
static void adopt_embedding(const Widening *widening, int32_t block)
{
    Graph own =
        graph_build(widening->job, widening->rooms.count + 1, widening->edges.at, widening->edges.count);
    planar_embed(widening->job, &own);
    bool mirrored = rng_below(widening->rng, 2);
    for (int32_t node = 0; node < widening->rooms.count; node++) {
        int32_t degree = graph_degree(&own, node);
        int32_t before = NONE;
        bool after_outside = false;
        /* Twice around, so that every dart has been seen with the one before it. */
        for (int32_t i = 0; i < 2 * degree; i++) {
            int32_t edge = own.arcs[own.first[node] + (mirrored ? 2 * degree - i : i) % degree].edge;
            if (edge < widening->own_edges.count) {
                int32_t dart =
                    dart_leaving(widening->graph, widening->rooms.at[node], widening->own_edges.at[edge]);
                if (before != NONE) {
                    widening->embedding->clockwise[before] = dart;
                }
                if (after_outside) {
                    widening->embedding->outer[block] = dart;
                }
                before = dart;
            }
            after_outside = edge >= widening->own_edges.count;
        }
    }
}

static void widen_block(Widening *widening, int32_t block)
{
    take_block(widening, block);
    if (widening->edges.count - widening->rooms.count + 1 < FEWEST_LOOPS) {
        return;
    }
    ArenaMark mark = job_mark(widening->job);
    join_outer_face(widening, block);
    int32_t joined = widening->edges.count;
    join_inner_rooms(widening);
    if (widening->edges.count > joined) {
        adopt_embedding(widening, block);
    }
    job_release(widening->job, mark);
}

void enlarge_outer_faces(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding)
{
    job_spend(job, 8 * (int64_t)graph->edge_count);
    Widening widening = {.job = job, .rng = rng, .graph = graph, .blocks = blocks, .embedding = embedding};
    widening.next_edge = job_nones(job, (size_t)graph->edge_count);
    widening.node_of = job_nones(job, (size_t)graph->node_count);
    widening.rooms.at = JOB_ARRAY(job, int32_t, graph->node_count);
    widening.own_edges.at = JOB_ARRAY(job, int32_t, graph->edge_count);
    widening.edges.at = JOB_ARRAY(job, Edge, graph->edge_count + graph->node_count);
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        int32_t block = blocks->of_edge[edge];
        if (edge != block) {
            widening.next_edge[edge] = widening.next_edge[block];
            widening.next_edge[block] = edge;
        }
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        if (blocks->of_edge[edge] == edge && blocks->has_loops[edge]) {
            widen_block(&widening, edge);
        }
    }
}
