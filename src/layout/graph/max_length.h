/* The error for a graph that was not drawn within max_length. */
#ifndef LAYOUT_GRAPH_MAX_LENGTH_H
#define LAYOUT_GRAPH_MAX_LENGTH_H

#include "layout/graph/floorplan.h"
#include "level/dungeon.h"

/* `excesses` has, for each link, the tiles by which it was too long in all attempts. Returns false. */
bool refuse_max_length(const GraphConstraints *constraints, const Room *rooms, const int32_t *excesses);

#endif
