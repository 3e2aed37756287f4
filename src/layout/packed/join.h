/* A way between two rooms that both have their place. */
#ifndef LAYOUT_PACKED_JOIN_H
#define LAYOUT_PACKED_JOIN_H

#include "layout/packed/packing.h"

/* Through two doorways that face each other, with a length between these bounds. */
bool join_straight(Packing *packing, int32_t from, int32_t to, int32_t shortest, int32_t longest,
                   Course *out);

/* By a corridor that finds its way around what lies between. */
bool join_around(Packing *packing, int32_t from, int32_t to, int32_t longest, Course *out);

#endif
