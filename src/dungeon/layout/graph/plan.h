/* What the graph layout keeps between its two stages. */
#ifndef LAYOUT_GRAPH_PLAN_H
#define LAYOUT_GRAPH_PLAN_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/graph/forms.h"

typedef struct {
    RoomGraph rooms;
    FormStock stock;
} GraphPlan;

/* The forms that each room may take, once its type is final. NULL if a room has none with enough doors. */
Choice *choose_forms(const DungeonSpec *spec, Job *job, Dungeon *dungeon);

#endif
