/* Turns parts of an embedding over, so that loops shut fewer rooms in. */
#ifndef LAYOUT_GRAPH_SPREAD_UNNEST_H
#define LAYOUT_GRAPH_SPREAD_UNNEST_H

#include "layout/graph/darts.h"
#include "layout/graph/floorplan.h"

/* The embedding is one of embed_blocks. `loads` has the rooms that each room stands for. */
void unnest_blocks(const GraphConstraints *constraints, const int32_t *loads, Embedding *embedding);

#endif
