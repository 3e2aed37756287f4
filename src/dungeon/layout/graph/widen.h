/* Brings rooms of a block to its outer face, where a random embedding would nest its loops in each other. */
#ifndef LAYOUT_GRAPH_WIDEN_H
#define LAYOUT_GRAPH_WIDEN_H

#include "dungeon/layout/graph/embedding.h"

/* Every room of an outer face stays on it. Sets `clockwise` and `outer`, and leaves the faces untraced. */
void widen_outer_faces(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding);

#endif
