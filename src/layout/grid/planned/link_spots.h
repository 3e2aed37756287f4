/* Which doorways a link between two cells takes. */
#ifndef LAYOUT_GRID_PLANNED_LINK_SPOTS_H
#define LAYOUT_GRID_PLANNED_LINK_SPOTS_H

#include "layout/grid/planned/cell_plan.h"

/* One end of a link. */
typedef struct {
    const Room *room;
    const Footprint *footprint; /* or NULL */
    Point part;                 /* which of its cells */
    Box cell;                   /* on the map */
    Side side;
    const DoorSpot *taken; /* by side: the room's doorways so far, with a width of 0 for none */
} LinkEnd;

/* The pair nearest the cells' middles, of those that line up if any do. False if there is none at all. */
bool choose_link_spots(const LinkEnd ends[2], bool is_secret, int32_t door_width, Job *job,
                       DoorSpot spots[2]);

#endif
