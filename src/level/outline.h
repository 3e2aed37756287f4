/* Rooms that are neither drawn nor rectangles. */
#ifndef LEVEL_OUTLINE_H
#define LEVEL_OUTLINE_H

#include "level/shape.h"

/*
 * A round, cross or cave room whose floor spans at most `size`, whose sides are at least `door_width`. Each
 * side in `doors` has a spot of `door_width`, and a square of that side can slide between any two of its
 * spots.
 */
Shape shape_outlined(Job *job, Rng *rng, Outline outline, Point size, Sides doors, int32_t door_width);

/* Walls in a floor that is one piece and has an empty border. It has no spots. */
Shape shape_around(Job *job, BitGrid floor);

#endif
