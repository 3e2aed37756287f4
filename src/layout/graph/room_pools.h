/* Gives each room of a graph the prefabs that it may take, and moves special rooms to where they have some.
 */
#ifndef LAYOUT_GRAPH_ROOM_POOLS_H
#define LAYOUT_GRAPH_ROOM_POOLS_H

#include "layout/graph/prepare.h"

/* A pool for each room. NULL if a room has no prefab with enough doors, wherever the special rooms go. */
PrefabPool *choose_prefabs(const PreparedGraph *prepared, Job *job, Dungeon *dungeon);

#endif
