/* How far a room's tiles are from its doors, on foot and with no item in the way. */
#ifndef ITEMS_DOOR_DISTANCE_H
#define ITEMS_DOOR_DISTANCE_H

#include "items/site.h"

typedef struct DoorWalk DoorWalk;

/* `by_passage` has the tiles beside a door. A warp counts as a door on its own tile. */
const DoorWalk *walk_from_doors(const BitGrid *floor, const uint64_t *by_passage, PointList warps, Job *job);

/* Removes the tiles that are fewer than `distance` steps from a door. A tile beside one is 1 step from it. */
void remove_tiles_near_doors(const DoorWalk *walk, int32_t distance, BitGrid *tiles, Job *job);

#endif
