/* A connected graph as a tree of blocks. A block is a bridge, or a set of loops that share links. */
#ifndef LAYOUT_GRAPH_BLOCKS_H
#define LAYOUT_GRAPH_BLOCKS_H

#include "graph/graph.h"

/* A block is known by one of its edges, and the arrays for blocks are indexed by that edge. */
typedef struct {
    int32_t root;     /* a room in the middle of the graph */
    int32_t core;     /* the block of loops in the middle, or NONE if a room is there; it holds the root */
    int32_t *of_edge; /* each edge's block */
    int32_t *top;     /* each block's room that is nearest the root */
    int32_t *weight;  /* for each block, the rooms that hang on its top through it */
    bool *has_loops;  /* for each block */
    int32_t *hanging; /* for each room, the rooms that hang on it through blocks other than the core */
    Search from_root;
} Blocks;

Blocks blocks_find(Job *job, const Graph *graph);

#endif
