/* Version 2's way to a floorplan, which spreads a large graph out before it places any room. */
#ifndef LAYOUT_GRAPH_SPREAD_SPREAD_H
#define LAYOUT_GRAPH_SPREAD_SPREAD_H

#include "layout/graph/method.h"

/* Leaves to lay_out_graph the graphs that it does not suit or cannot spread, and so fails only as that does.
 */
FloorplanMethod spread_graph;

#endif
