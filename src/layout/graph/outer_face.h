/* Brings rooms of a block to its outer face, where a random embedding would nest its loops in each other. */
#ifndef LAYOUT_GRAPH_OUTER_FACE_H
#define LAYOUT_GRAPH_OUTER_FACE_H

#include "layout/graph/darts.h"

/* Every room of an outer face stays on it. Sets `clockwise` and `outer`, and leaves the faces untraced. */
void enlarge_outer_faces(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding);

#endif
