#include "layout/graph/search/order.h"

#include "base/heap.h"
#include "layout/graph/embedding.h"

typedef struct {
    const GraphConstraints *constraints;
    Embedding embedding;
    PlacingOrder order;
    int32_t *open_faces; /* for each room, its faces that are not closed; an outer one never is */
    bool *face_seen, *block_seen;
    Heap faces, branches;
} Ordering;

static bool is_ordered(const Ordering *ordering, int32_t room)
{
    return ordering->order.turns[room].rank != NONE;
}

static void append(Ordering *ordering, int32_t room, PlacingTurn turn)
{
    turn.rank = ordering->order.rooms.count++;
    ordering->order.rooms.at[turn.rank] = room;
    ordering->order.turns[room] = turn;
}

/* Appends the rooms that bridges join to this one, the most laden first. */
static void append_branches(Ordering *ordering, int32_t room)
{
    const Graph *graph = ordering->constraints->graph;
    const Blocks *blocks = &ordering->constraints->blocks;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        Arc arc = graph->arcs[a];
        if (!blocks->has_loops[blocks->of_edge[arc.edge]] && !is_ordered(ordering, arc.to)) {
            heap_push(&ordering->branches, -blocks->hanging[arc.to], a);
        }
    }
    while (ordering->branches.count > 0) {
        Arc arc = graph->arcs[heap_pop(&ordering->branches)];
        append(
            ordering, arc.to,
            (PlacingTurn){.anchor = {room, arc.edge}, .ear_end = NONE, .load = 1 + blocks->hanging[arc.to]});
    }
}

/* What hangs on a room that a face shuts in goes first, so that the face's ears can go around it. */
static void append_shut_in(Ordering *ordering, int32_t face)
{
    const Embedding *embedding = &ordering->embedding;
    int32_t next = ordering->order.rooms.count;
    for (int32_t i = 0, dart = face; i < embedding->face_size[face];
         i++, dart = dart_after(embedding, dart)) {
        int32_t room = dart_origin(ordering->constraints->graph, dart);
        if (--ordering->open_faces[room] == 0 && is_ordered(ordering, room)) {
            append_branches(ordering, room);
        }
    }
    for (; next < ordering->order.rooms.count; next++) {
        append_branches(ordering, ordering->order.rooms.at[next]);
    }
}

/* Appends the new rooms that follow this dart along its face. */
static void append_ear(Ordering *ordering, int32_t first)
{
    const Graph *graph = ordering->constraints->graph;
    int32_t links = 1;
    int32_t load = 0;
    int32_t last = first;
    for (; !is_ordered(ordering, dart_origin(graph, last ^ 1));
         last = dart_after(&ordering->embedding, last)) {
        links++;
        load += 1 + ordering->constraints->blocks.hanging[dart_origin(graph, last ^ 1)];
    }
    for (int32_t dart = first; dart != last; dart = dart_after(&ordering->embedding, dart), links--) {
        int32_t room = dart_origin(graph, dart ^ 1);
        append(ordering, room,
               (PlacingTurn){.anchor = {dart_origin(graph, dart), dart / 2},
                             .ear_end = dart_origin(graph, last ^ 1),
                             .links_to_end = links,
                             .load = load});
        load -= 1 + ordering->constraints->blocks.hanging[room];
    }
}

static void offer_face(Ordering *ordering, int32_t face)
{
    /* Among faces of one size, those nearer the start go first. */
    enum { SIZE_WEIGHT = 1 << 14 };
    if (!ordering->face_seen[face]) {
        ordering->face_seen[face] = true;
        heap_push(&ordering->faces,
                  ordering->embedding.face_size[face] * SIZE_WEIGHT + ordering->order.rooms.count, face);
    }
}

/* Closes a block's inner faces from this one on, always the smallest beside those that are closed. */
static void append_block(Ordering *ordering, int32_t first_face)
{
    const Embedding *embedding = &ordering->embedding;
    const Graph *graph = ordering->constraints->graph;
    offer_face(ordering, first_face);
    while (ordering->faces.count > 0) {
        int32_t face = heap_pop(&ordering->faces);
        append_shut_in(ordering, face);
        for (int32_t i = 0, dart = face; i < embedding->face_size[face];
             i++, dart = dart_after(embedding, dart)) {
            if (is_ordered(ordering, dart_origin(graph, dart))) {
                append_ear(ordering, dart);
            }
            offer_face(ordering, embedding->face[dart ^ 1]);
        }
    }
}

/* The smallest face at a room, of the block that this dart leaves it by, that is not the outer one. */
static int32_t smallest_face_at(const Ordering *ordering, int32_t first)
{
    const Embedding *embedding = &ordering->embedding;
    int32_t best = NONE;
    int32_t dart = first;
    do {
        int32_t face = embedding->face[dart];
        if (!ordering->face_seen[face]
            && (best == NONE || embedding->face_size[face] < embedding->face_size[best])) {
            best = face;
        }
        dart = embedding->clockwise[dart];
    } while (dart != first);
    return best;
}

static void append_blocks_at(Ordering *ordering, int32_t room)
{
    const Graph *graph = ordering->constraints->graph;
    const Blocks *blocks = &ordering->constraints->blocks;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t block = blocks->of_edge[graph->arcs[a].edge];
        if (blocks->has_loops[block] && !ordering->block_seen[block]) {
            ordering->block_seen[block] = true;
            append_block(ordering,
                         smallest_face_at(ordering, dart_leaving(graph, room, graph->arcs[a].edge)));
        }
    }
}

/* Starts with the core, at one of its smallest faces. */
static void append_core(Ordering *ordering)
{
    const GraphConstraints *constraints = ordering->constraints;
    const Embedding *embedding = &ordering->embedding;
    int32_t darts = 2 * constraints->graph->edge_count;
    int32_t best = NONE;
    for (int32_t i = 0, dart = rng_below(constraints->rng, darts); i < darts;
         i++, dart = (dart + 1) % darts) {
        if (constraints->blocks.of_edge[dart / 2] == constraints->blocks.core
            && !ordering->face_seen[embedding->face[dart]]
            && (best == NONE
                || embedding->face_size[embedding->face[dart]]
                       < embedding->face_size[embedding->face[best]])) {
            best = dart;
        }
    }
    append(ordering, dart_origin(constraints->graph, best),
           (PlacingTurn){.anchor = {NONE, NONE}, .ear_end = NONE, .load = constraints->graph->node_count});
    ordering->block_seen[constraints->blocks.core] = true;
    append_block(ordering, embedding->face[best]);
}

static void survey_faces(Ordering *ordering)
{
    const GraphConstraints *constraints = ordering->constraints;
    const Blocks *blocks = &constraints->blocks;
    ordering->embedding = embed_blocks(constraints->job, constraints->rng, constraints->graph, blocks);
    for (int32_t dart = 0; dart < 2 * constraints->graph->edge_count; dart++) {
        int32_t block = blocks->of_edge[dart / 2];
        int32_t room = dart_origin(constraints->graph, dart);
        ordering->open_faces[room] += blocks->has_loops[block];
        ordering->face_seen[ordering->embedding.face[ordering->embedding.outer[block]]] = true;
    }
}

PlacingOrder order_rooms(const GraphConstraints *constraints)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    job_spend(job, 8 * (int64_t)(graph->node_count + graph->edge_count));
    Ordering ordering = {.constraints = constraints,
                         .order = {{JOB_ARRAY(job, int32_t, graph->node_count), 0},
                                   JOB_ARRAY(job, PlacingTurn, graph->node_count)},
                         .open_faces = JOB_ZEROED(job, int32_t, graph->node_count),
                         .face_seen = JOB_ZEROED(job, bool, 2 * graph->edge_count),
                         .block_seen = JOB_ZEROED(job, bool, graph->edge_count),
                         .faces = heap_new(job, graph->edge_count),
                         .branches = heap_new(job, graph->edge_count)};
    for (int32_t room = 0; room < graph->node_count; room++) {
        ordering.order.turns[room].rank = NONE;
    }
    bool has_loops = graph->edge_count >= graph->node_count;
    if (has_loops) {
        survey_faces(&ordering);
    }
    if (has_loops && constraints->blocks.core != NONE) {
        append_core(&ordering);
    } else {
        append(&ordering, constraints->blocks.root,
               (PlacingTurn){.anchor = {NONE, NONE}, .ear_end = NONE, .load = graph->node_count});
    }
    for (int32_t i = 0; i < ordering.order.rooms.count; i++) {
        if (has_loops) {
            append_blocks_at(&ordering, ordering.order.rooms.at[i]);
        }
        append_branches(&ordering, ordering.order.rooms.at[i]);
    }
    return ordering.order;
}
