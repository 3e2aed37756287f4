/* The method that gives short links: rooms are placed one by one, and lifted again where they are in the way.
 */
#ifndef LAYOUT_GRAPH_SEARCH_H
#define LAYOUT_GRAPH_SEARCH_H

#include "dungeon/layout/graph/drawing.h"

/* Gives up after this many moves. */
bool search_drawing(const GraphBrief *brief, int32_t moves, Drawing *drawing);

#endif
