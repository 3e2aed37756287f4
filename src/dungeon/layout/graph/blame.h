/* The error for a graph that was not drawn within max_length. */
#ifndef LAYOUT_GRAPH_BLAME_H
#define LAYOUT_GRAPH_BLAME_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/drawing.h"

/* `excesses` has, for each link, the tiles by which it was too long in all attempts. Returns false. */
bool blame_max_length(const GraphBrief *brief, const Room *rooms, const int32_t *excesses);

#endif
