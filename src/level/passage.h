/* The tiles of a version 2 link. */
#ifndef LEVEL_PASSAGE_H
#define LEVEL_PASSAGE_H

#include "level/dungeon.h"

/* A spot of a room, on the map. */
static inline DoorSpot spot_on_map(const Room *room, DoorSpot spot)
{
    spot.tile = point_sum(room->origin, spot.tile);
    return spot;
}

/*
 * Gives a link its width, doorways, corridor and path, and its rooms their door sides. The spots are in their
 * shapes' frames. `bends` are the corners of the path on the map, as the top left tile of a square of the
 * link's width: the first is in line with the one spot and the last with the other. With none, the spots face
 * each other, and the link runs straight.
 */
void passage_lay(Job *job, Dungeon *dungeon, Link *link, DoorSpot from, DoorSpot to, PointList bends);

/* Whether two spots on the map face each other so that a link as wide as the narrower runs straight between
 * them. */
bool spots_line_up(DoorSpot from, DoorSpot to);

/* The top or left end of the best `width` tiles of a spot, on the map: x for a spot that faces north or
 * south. */
int32_t spot_lane(const Room *room, DoorSpot spot, int32_t width);

#endif
