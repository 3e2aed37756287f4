/* Shortens and straightens the links of a finished drawing, by annealing. */
#ifndef LAYOUT_GRAPH_TIGHTEN_H
#define LAYOUT_GRAPH_TIGHTEN_H

#include "dungeon/layout/graph/drawing.h"

/*
 * Returns whether the drawing then keeps max_length. Visits to rooms that are made for its sake are taken
 * from `visits`, and end when none are left or when they have long brought no gain.
 */
bool tighten_drawing(const GraphBrief *brief, Drawing *drawing, int32_t *visits);

#endif
