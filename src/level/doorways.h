/* Where a shape can be opened. */
#ifndef LEVEL_DOORWAYS_H
#define LEVEL_DOORWAYS_H

#include "level/shape.h"

/*
 * Every place on these sides at which a doorway of `width` can be cut straight through wall, with floor
 * behind all of it. Secret doors use these, and so do rooms that were not drawn with doors.
 */
SpotList wall_spots(Job *job, const Shape *shape, Sides sides, int32_t width);

/* A rectangle of floor, with a spot of `door_width` at every place on the sides in `doors`. */
Shape shape_rectangle(Job *job, int32_t width, int32_t height, Sides doors, int32_t door_width);

/* A shape that shares another's tiles, and has its spots on some sides only. */
Shape shape_with_doors(Job *job, const Shape *whole, Sides doors);

/* Whether floor is behind a spot, `offset` tiles from its top or left end. */
static inline bool spot_has_floor_at(const Shape *shape, DoorSpot spot, int32_t offset)
{
    Point behind = point_moved(spot.tile, spot.side, -spot.depth);
    return bitgrid_has(&shape->floor, point_moved(behind, side_along(spot.side), offset));
}

/* Whether two doorways on different sides, with their ways straight out of a shape of this size, would touch.
 */
bool spots_collide(Point size, DoorSpot a, DoorSpot b);

/*
 * In a nook of a drawing, the corridors from two sides' doors can meet. The side with more spots gives one
 * up. False if that is its last; `pair` are then the two.
 */
bool part_spots(Job *job, Point size, SpotList *spots, DoorSpot pair[2]);

#endif
