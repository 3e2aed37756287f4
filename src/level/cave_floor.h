/* The floor of a version 2 cave. */
#ifndef LEVEL_CAVE_FLOOR_H
#define LEVEL_CAVE_FLOOR_H

#include "base/tiles.h"
#include "rng/rng.h"

typedef struct {
    Point size;         /* the bound; neither side is below door_width */
    int32_t door_width; /* a square of this side slides to every tile */
    int32_t digging;    /* the tiles that the walks dig, counting those dug twice; 0 suits the size */
    int32_t open_tiles; /* the least floor with floor all around, which then has a square of 4 by 4 */
    PointList mouths;   /* where the square must get to, by its top left tile; the bound starts at (1, 1) */
} CaveSpec;

/* One piece of floor within the bound, inside an empty border. */
BitGrid cave_floor(Job *job, Rng *rng, CaveSpec spec);

/* Adds the oval that touches all four sides of a box, which must lie inside the grid. */
void bitgrid_add_oval(BitGrid *grid, Box box);

#endif
