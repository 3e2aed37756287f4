/* How far a room's tiles are from its doors, on foot and with no item in the way. */
#ifndef ITEMS_DOOR_DISTANCE_H
#define ITEMS_DOOR_DISTANCE_H

#include "items/space.h"

/* Removes the tiles that are fewer than `distance` steps from a door. A tile beside one is 1 step from it. */
void remove_tiles_near_doors(Space *space, int32_t distance, BitGrid *tiles, Job *job);

#endif
