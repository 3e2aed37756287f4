/*
 * Which side of each loop everything lies on.
 *
 * A dart is an edge with a direction: dart 2e runs along edge e, and 2e + 1 against it. A face is the ring of
 * darts that have it on their left.
 */
#ifndef LAYOUT_GRAPH_DARTS_H
#define LAYOUT_GRAPH_DARTS_H

#include "layout/graph/blocks.h"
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

#endif
