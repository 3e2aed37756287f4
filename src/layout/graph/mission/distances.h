/* How far each room is from the entrance, along links in a direction that they allow. */
#ifndef LAYOUT_GRAPH_MISSION_DISTANCES_H
#define LAYOUT_GRAPH_MISSION_DISTANCES_H

#include "level/stage.h"

/* In links. There are no secret rooms yet. */
void measure_mission_depths(Dungeon *dungeon, Job *job);

/* In locks. */
Stage measure_mission_zones;

#endif
