/* The ways to a floorplan, behind one selector. */
#ifndef LAYOUT_GRAPH_METHOD_H
#define LAYOUT_GRAPH_METHOD_H

#include "layout/graph/floorplan.h"
#include "level/dungeon.h"

/* `rooms` give their names to an error. */
typedef bool FloorplanMethod(const GraphConstraints *constraints, const Room *rooms, Floorplan *floorplan);

/* Searches first, and constructs where that fails. Fails only for max_length. */
FloorplanMethod lay_out_graph;

#endif
