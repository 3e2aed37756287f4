/* Random rooms and links, as a layout would hand them over. */
#ifndef TESTS_PROGRESSION_FLOORS_H
#define TESTS_PROGRESSION_FLOORS_H

#include "level/dungeon.h"
#include "rng/rng.h"

typedef struct {
    int32_t rooms, loops, one_ways, shortcuts;
    int32_t reach;     /* a room hangs on one of this many before it */
    bool boss_is_last; /* and otherwise the deepest */
} FloorSize;

/* It may have fewer loops, one-way links and shortcuts than were asked for. */
Dungeon random_floor(Job *job, Rng *rng, FloorSize size);

/* A version 2 request for rooms that may be as small as two tiles. */
DungeonSpec spec_with_keys(KeyTypeSpec *types, int32_t count);

/* A job with no limit, emptied at each call. */
Job *fresh_job(void);

#endif
