/*
 * Which side of each loop everything lies on.
 *
 * A dart is an edge with a direction: dart 2e runs along edge e, and 2e + 1 against it. A face is the ring of
 * darts that have it on their left.
 */
#ifndef LAYOUT_GRAPH_EMBEDDING_H
#define LAYOUT_GRAPH_EMBEDDING_H

#include "dungeon/layout/graph/blocks.h"
#include "rng/rng.h"

typedef struct {
    int32_t *clockwise; /* for each dart, the next that leaves the same room */
    int32_t *face;      /* for each dart; a face is known by one of its darts */
    int32_t *face_size;
    int32_t *outer; /* for each block, a dart of its outer face */
} Embedding;

static inline int32_t dart_origin(const Graph *graph, int32_t dart)
{
    return dart % 2 ? graph->edges[dart / 2].to : graph->edges[dart / 2].from;
}

static inline int32_t dart_leaving(const Graph *graph, int32_t room, int32_t edge)
{
    return 2 * edge + (graph->edges[edge].from != room);
}

static inline int32_t dart_after(const Embedding *embedding, int32_t dart)
{
    return embedding->clockwise[dart ^ 1];
}

/* Embeds each block by itself, at random, with as many rooms as it finds a way to on the outside. */
Embedding embed_blocks(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks);

/* Joins the blocks into one embedding, each in the roomiest face at its top. Returns the outer face. */
int32_t embedding_join(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding);

#endif
