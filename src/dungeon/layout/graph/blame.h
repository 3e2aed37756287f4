/* The error for a graph that was not drawn within max_length. */
#ifndef LAYOUT_GRAPH_BLAME_H
#define LAYOUT_GRAPH_BLAME_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/drawing.h"

/* Names the loop or the room that failed most. Returns false. */
bool blame_max_length(const GraphBrief *brief, const Room *rooms, const int32_t *failures);

#endif
