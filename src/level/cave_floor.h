/* The floor of a version 2 cave. */
#ifndef LEVEL_CAVE_FLOOR_H
#define LEVEL_CAVE_FLOOR_H

#include "base/bitgrid.h"
#include "rng/rng.h"

typedef struct {
    Point size;         /* the bound; neither side is below door_width */
    int32_t door_width; /* a square of this side slides to every tile */
    int32_t digging;    /* the tiles that the walks dig, counting those dug twice; 0 suits the size */
} CaveSpec;

/* One piece of floor within the bound, inside an empty border. It holds the middle of the bound. */
BitGrid cave_floor(Job *job, Rng *rng, CaveSpec spec);

/* Adds the oval that touches all four sides of a box, which must lie inside the grid. */
void bitgrid_add_oval(BitGrid *grid, Box box);

#endif
