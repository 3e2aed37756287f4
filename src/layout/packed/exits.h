/* The doorway by which a new link leaves a room. */
#ifndef LAYOUT_PACKED_EXITS_H
#define LAYOUT_PACKED_EXITS_H

#include "layout/packed/packing.h"

/* At random and, if it can, on one of these sides. False if something lies just outside it. */
bool draw_exit(Packing *packing, int32_t room, Sides sides, DoorSpot *out);

/* How far a spot lies behind the outermost wall of its side. */
int32_t spot_recess(const Shape *shape, DoorSpot spot);

/* One for each side of a rectangle. */
SpotList middle_spots(Job *job, const Shape *shape);

#endif
