/* The second stage of the graph layout. */
#ifndef LAYOUT_GRAPH_ARRANGE_H
#define LAYOUT_GRAPH_ARRANGE_H

#include "layout/graph/method.h"
#include "level/stage.h"

Stage arrange_graph;

/* The same with another method, for tests. */
bool arrange_graph_by(FloorplanMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon);

#endif
