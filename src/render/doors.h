/* The doors of a level, each as one box however wide or deep it is. */
#ifndef RENDER_DOORS_H
#define RENDER_DOORS_H

#include "level/dungeon.h"

typedef struct {
    Box box;
    char tile;    /* a door, a secret door or a locked door */
    Side heading; /* of a walk through it from its link's `from` to its `to` */
} Door;

/* The doors of one link, in the order of that walk. A warp has none. */
typedef LIST(Door) DoorList;

/* By link. */
const DoorList *doors_find(Job *job, const DungeonSpec *spec, const Dungeon *dungeon);

/* NULL if the link has no locked door. */
const Door *locked_door(DoorList doors);

/* Such as "north". */
const char *heading_name(Side heading);

static inline Point warp_end(const Link *link, int32_t end)
{
    return (Point){link->doorways[end].x, link->doorways[end].y};
}

#endif
