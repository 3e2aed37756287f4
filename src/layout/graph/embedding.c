#include "layout/graph/embedding.h"

#include "graph/planarity.h"
#include "layout/graph/outer_face.h"

enum { MOST_SAMPLES = 4, ROOM_SCORE = 4, HANGING_SCORE = 3, SCORE_NOISE = 6 };

static Embedding embedding_new(Job *job, const Graph *graph)
{
    int32_t darts = 2 * graph->edge_count;
    return (Embedding){JOB_ARRAY(job, int32_t, darts), JOB_ARRAY(job, int32_t, darts),
                       JOB_ARRAY(job, int32_t, darts), job_nones(job, (size_t)graph->edge_count)};
}

static void trace_faces(Job *job, const Graph *graph, Embedding *embedding)
{
    int32_t darts = 2 * graph->edge_count;
    job_spend(job, darts);
    memset(embedding->face, 0xff, sizeof *embedding->face * (size_t)darts);
    for (int32_t face = 0; face < darts; face++) {
        embedding->face_size[face] = 0;
        for (int32_t dart = face; embedding->face[dart] == NONE; dart = dart_after(embedding, dart)) {
            embedding->face[dart] = face;
            embedding->face_size[face]++;
        }
    }
}

/* Joins the rings of two darts that leave one room: the second ring goes in after `dart`. */
static void splice(int32_t *clockwise, int32_t dart, int32_t other)
{
    int32_t next = clockwise[dart];
    clockwise[dart] = clockwise[other];
    clockwise[other] = next;
}

static void shuffle_arcs(Rng *rng, Graph *graph)
{
    for (int32_t room = 0; room < graph->node_count; room++) {
        Arc *arcs = &graph->arcs[graph->first[room]];
        for (int32_t i = graph_degree(graph, room) - 1; i > 0; i--) {
            int32_t other = rng_below(rng, i + 1);
            Arc arc = arcs[i];
            arcs[i] = arcs[other];
            arcs[other] = arc;
        }
    }
}

/* Gives each room one ring of darts for each of its blocks, in the order of its arcs or the reverse. */
static void ring_darts(Job *job, const Graph *graph, const Blocks *blocks, bool mirrored,
                       Embedding *embedding)
{
    int32_t *latest = job_nones(job, (size_t)graph->edge_count);
    for (int32_t i = 0; i < 2 * graph->edge_count; i++) {
        Arc arc = graph->arcs[mirrored ? 2 * graph->edge_count - 1 - i : i];
        int32_t dart = dart_leaving(graph, arc.to, arc.edge) ^ 1;
        int32_t *before = &latest[blocks->of_edge[arc.edge]];
        embedding->clockwise[dart] = dart;
        if (*before != NONE && dart_origin(graph, *before) == dart_origin(graph, dart)) {
            splice(embedding->clockwise, *before, dart);
        }
        *before = dart;
    }
    trace_faces(job, graph, embedding);
}

/* How well a face would do as the outer one; NONE if the rest of the graph could not reach it. */
static int32_t outer_score(const Graph *graph, const Blocks *blocks, const Embedding *embedding, int32_t face)
{
    int32_t block = blocks->of_edge[face / 2];
    bool reachable = block == blocks->core;
    int32_t score = 0;
    for (int32_t i = 0, dart = face; i < embedding->face_size[face];
         i++, dart = dart_after(embedding, dart)) {
        int32_t room = dart_origin(graph, dart);
        reachable |= room == blocks->top[block];
        score += ROOM_SCORE + HANGING_SCORE * blocks->hanging[room];
    }
    return reachable ? score : NONE;
}

/* Copies from the sample each block that has a better outer face there. */
static void keep_better_blocks(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks,
                               const Embedding *sample, Embedding *best, int32_t *scores)
{
    bool *better = JOB_ZEROED(job, bool, graph->edge_count);
    for (int32_t face = 0; face < 2 * graph->edge_count; face++) {
        int32_t block = blocks->of_edge[face / 2];
        int32_t score = sample->face[face] == face ? outer_score(graph, blocks, sample, face) : NONE;
        score += score != NONE && blocks->has_loops[block] ? rng_below(rng, SCORE_NOISE) : 0;
        if (score > scores[block]) {
            scores[block] = score;
            best->outer[block] = face;
            better[block] = true;
        }
    }
    for (int32_t dart = 0; dart < 2 * graph->edge_count; dart++) {
        if (better[blocks->of_edge[dart / 2]]) {
            best->clockwise[dart] = sample->clockwise[dart];
        }
    }
}

/* A block with one loop or two has the same faces to offer in every embedding, or nearly. */
static int32_t samples_needed(const Graph *graph, const Blocks *blocks)
{
    int32_t loops = graph->edge_count - graph->node_count + 1;
    for (int32_t block = 0; block < graph->edge_count; block++) {
        loops -= blocks->has_loops[block];
    }
    return max32(1, min32(loops, MOST_SAMPLES));
}

Embedding embed_blocks(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks)
{
    Embedding best = embedding_new(job, graph);
    ArenaMark mark = job_mark(job);
    Embedding sample = embedding_new(job, graph);
    int32_t *scores = job_nones(job, (size_t)graph->edge_count);
    Graph shuffled = *graph;
    shuffled.arcs = JOB_ARRAY(job, Arc, 2 * graph->edge_count);
    memcpy(shuffled.arcs, graph->arcs, sizeof *graph->arcs * 2 * (size_t)graph->edge_count);
    int32_t samples = samples_needed(graph, blocks);
    for (int32_t i = 0; i < samples; i++) {
        job_spend(job, 12 * (int64_t)graph->edge_count);
        if (samples > 1) {
            shuffle_arcs(rng, &shuffled);
            planar_embed(job, &shuffled);
        }
        ring_darts(job, &shuffled, blocks, rng_below(rng, 2), &sample);
        keep_better_blocks(job, rng, graph, blocks, &sample, &best, scores);
    }
    if (samples > 1) {
        enlarge_outer_faces(job, rng, graph, blocks, &best);
    }
    job_release(job, mark);
    trace_faces(job, graph, &best);
    return best;
}

/* Of the darts in a ring, the one that the roomiest face follows. */
static int32_t roomiest_corner(const Blocks *blocks, const Embedding *embedding, int32_t ring)
{
    int32_t outer = embedding->face[embedding->outer[blocks->of_edge[ring / 2]]];
    int32_t best = ring;
    int32_t best_size = 0;
    int32_t dart = ring;
    do {
        int32_t face = embedding->face[embedding->clockwise[dart]];
        int32_t size = face == outer ? INT32_MAX : embedding->face_size[face];
        best = size > best_size ? dart : best;
        best_size = max32(size, best_size);
        dart = embedding->clockwise[dart];
    } while (dart != ring);
    return best;
}

/* Puts the blocks that hang on a room, in random order, into one corner of the block that it hangs on. */
static void join_at(Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding, int32_t room,
                    int32_t *corners, int32_t *seen_at)
{
    int32_t count = 0;
    int32_t host = NONE;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t block = blocks->of_edge[graph->arcs[a].edge];
        if (seen_at[block] != room) {
            seen_at[block] = room;
            bool hangs = blocks->top[block] == room && block != blocks->core;
            *(hangs ? &corners[count++] : &host) =
                roomiest_corner(blocks, embedding, dart_leaving(graph, room, graph->arcs[a].edge));
        }
    }
    rng_shuffle(rng, corners, count);
    for (int32_t i = 0; i < count; i++) {
        host = host == NONE ? corners[i] : host;
        splice(embedding->clockwise, host, corners[i]);
    }
}

int32_t embedding_join(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding)
{
    job_spend(job, 16 * (int64_t)graph->edge_count);
    int32_t *corners = JOB_ARRAY(job, int32_t, graph->edge_count);
    int32_t *seen_at = job_nones(job, (size_t)graph->edge_count);
    for (int32_t room = 0; room < graph->node_count; room++) {
        join_at(rng, graph, blocks, embedding, room, corners, seen_at);
    }
    trace_faces(job, graph, embedding);
    int32_t at_root = blocks->of_edge[graph->arcs[graph->first[blocks->root]].edge];
    return embedding->face[embedding->outer[blocks->core == NONE ? at_root : blocks->core]];
}
