/* The corridor from a doorway to where a new room will be. */
#ifndef LAYOUT_PACKED_CORRIDOR_H
#define LAYOUT_PACKED_CORRIDOR_H

#include "layout/packed/packing.h"

/* The tiles between two doorways that are `walls` thick together. At -1 they share their outermost row. */
int32_t draw_corridor_length(Packing *packing, int32_t walls, int32_t shortest, int32_t longest);

/* Whether a corridor of this length turns a corner for good. */
bool draw_corridor_turn(Packing *packing, int32_t length, int32_t width);

/*
 * Lays about `length` tiles of corridor from `door`, starting in `lane`, and ends it heading towards
 * `heading`, which is not back. The far doorway is `width` wide and 1 thick.
 */
Course draw_corridor(Packing *packing, DoorSpot door, int32_t lane, int32_t width, int32_t length,
                     Side heading);

#endif
