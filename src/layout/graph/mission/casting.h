/* A floor's rooms and links with their types, locks and templates, before anything has a place. */
#ifndef LAYOUT_GRAPH_MISSION_CASTING_H
#define LAYOUT_GRAPH_MISSION_CASTING_H

#include "layout/graph/mission/prefab_stock.h"
#include "level/dungeon.h"
#include "mission/floor_plan.h"

/* The arrays are by room, and go on over the secret rooms. */
typedef struct {
    FloorPlan plan;
    RoomSpace *needs;
    int32_t *pinned;      /* the template that its node names, or NONE */
    int32_t *template_of; /* NONE for a plain room */
    int32_t min_length;   /* of a link */
} Casting;

/* The pointer of a room's node, or of the field that made the room. */
static inline const char *casting_pointer(const Casting *casting, int32_t room, Job *job)
{
    int32_t node = casting->plan.rooms.at[room].node;
    return node == NONE ? "/graph" : job_format(job, "/graph/nodes/%d", node);
}

#endif
