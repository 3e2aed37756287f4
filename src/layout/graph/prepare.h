/* What the graph layout works out before any seed. */
#ifndef LAYOUT_GRAPH_PREPARE_H
#define LAYOUT_GRAPH_PREPARE_H

#include "layout/graph/prefab_library.h"
#include "level/stage.h"
#include "mission/validate.h"

typedef struct {
    const DungeonSpec *spec;
    RoomGraph rooms;
    PrefabLibrary library;
} PreparedGraph;

Preparation prepare_graph;

static inline const NodeSpec *node_of(const PreparedGraph *prepared, int32_t room)
{
    return &prepared->spec->graph.nodes.at[prepared->rooms.nodes[room]];
}

/* A node that has no type, under the free rules, is a normal room. */
static inline const char *room_type_of(const NodeSpec *node)
{
    return strcmp(node->type, "none") == 0 ? ROOM_NORMAL : node->type;
}

#endif
