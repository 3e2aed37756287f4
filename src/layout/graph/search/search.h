/* The method that gives short links: rooms are placed one by one, and lifted again where they are in the way.
 */
#ifndef LAYOUT_GRAPH_SEARCH_SEARCH_H
#define LAYOUT_GRAPH_SEARCH_SEARCH_H

#include "layout/graph/floorplan.h"

/* Gives up after this many moves. */
bool search_floorplan(const GraphConstraints *constraints, int32_t moves, Floorplan *floorplan);

#endif
