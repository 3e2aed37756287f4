/* The floor of a cave room. */
#ifndef LAYOUT_GRID_CAVE_H
#define LAYOUT_GRID_CAVE_H

#include "base/bitgrid.h"
#include "rng/rng.h"

enum { STEPS_PER_CAVE_STEP = 2 };

/* One piece of floor within `width` by `height`, inside an empty border. A `walk_length` of 0 suits the size.
 */
BitGrid carve_cave(Job *job, Rng *rng, int32_t width, int32_t height, int32_t walk_length);

#endif
