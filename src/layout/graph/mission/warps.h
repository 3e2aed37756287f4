/* The two floor tiles of each warp. */
#ifndef LAYOUT_GRAPH_MISSION_WARPS_H
#define LAYOUT_GRAPH_MISSION_WARPS_H

#include "level/stage.h"

/* Comes after the marks, and keeps off their tiles. */
Stage place_warps;

#endif
