/* Shortens the long links of a finished drawing by annealing: one room moves at a time, and all stays valid.
 */
#ifndef LAYOUT_GRAPH_TIGHTEN_H
#define LAYOUT_GRAPH_TIGHTEN_H

#include "dungeon/layout/graph/drawing.h"

/*
 * True once no link is longer than `goal`. Gives up when `patience` visits to each room have brought no gain,
 * or when the moves run out.
 */
bool tighten_drawing(const GraphBrief *brief, Drawing *drawing, int32_t goal, int32_t patience,
                     int32_t *moves);

#endif
