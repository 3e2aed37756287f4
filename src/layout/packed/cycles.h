/* Loops, one-way doors and shortcuts: the links that close a cycle. */
#ifndef LAYOUT_PACKED_CYCLES_H
#define LAYOUT_PACKED_CYCLES_H

#include "layout/packed/neighbours.h"

typedef struct {
    Packing *packing;
    Neighbours *neighbours;
    int32_t closed; /* the loops come first, and then the shortcuts */
    int32_t *steps; /* scratch, by room: all NONE between searches */
    int32_t *queue;
} Cycles;

Cycles cycles_new(Packing *packing, Neighbours *neighbours);

/* Links a room to one of its neighbours, if it can. */
bool cycles_close_at(Cycles *cycles, int32_t room);

/* Closes those that are missing, between rooms that are near on the map and far apart on foot. */
bool cycles_close_rest(Cycles *cycles);

#endif
