/* Version 2's second stage of the graph layout. */
#ifndef LAYOUT_GRAPH_MISSION_ARRANGE_H
#define LAYOUT_GRAPH_MISSION_ARRANGE_H

#include "layout/graph/method.h"
#include "level/stage.h"

/* Leaves the two tiles of each warp to a later stage. */
Stage arrange_mission;

/* The same with another method, for tests. */
bool arrange_mission_by(FloorplanMethod *method, const DungeonSpec *spec, Job *job, Dungeon *dungeon);

#endif
