/* What version 2's graph layout works out before any seed. */
#ifndef LAYOUT_GRAPH_MISSION_PREPARE_H
#define LAYOUT_GRAPH_MISSION_PREPARE_H

#include "layout/graph/mission/prepared.h"
#include "level/stage.h"

Preparation prepare_mission;

#endif
