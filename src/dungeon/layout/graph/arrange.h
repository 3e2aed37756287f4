/* The second stage of the graph layout, with its method open to tests. */
#ifndef LAYOUT_GRAPH_ARRANGE_H
#define LAYOUT_GRAPH_ARRANGE_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/drawing.h"

/* `rooms` give their names to an error. */
typedef bool DrawingMethod(const GraphBrief *brief, const Room *rooms, Drawing *drawing);

/* Searches first, and constructs where that fails. Fails only for max_length. */
DrawingMethod draw_graph;

bool arrange_graph_by(DrawingMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon);

#endif
