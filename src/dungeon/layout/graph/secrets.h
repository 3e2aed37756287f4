/* Secret rooms, added to a finished drawing where they touch most rooms. */
#ifndef LAYOUT_GRAPH_SECRETS_H
#define LAYOUT_GRAPH_SECRETS_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/drawing.h"

/* A secret room has at most one link on each side. */
typedef struct {
    Pose pose;
    int32_t link_count;
    int32_t hosts[SIDE_COUNT];
    Route routes[SIDE_COUNT]; /* from the host; their points are set once the hideout is chosen */
} Hideout;

/* Finds a hideout for each of `count` rooms, which get the ids after the graph's. False if space runs out. */
bool find_hideouts(const GraphBrief *brief, const Dungeon *dungeon, const Drawing *drawing, Choice choice,
                   Hideout *hideouts, int32_t count);

#endif
