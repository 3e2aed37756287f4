/* Disjoint sets over indexes. `parents` starts as all NONE; a root holds its set's size, negated. */
#ifndef BASE_SETS_H
#define BASE_SETS_H

#include "base/types.h"

static inline int32_t set_root(const int32_t *parents, int32_t member)
{
    while (parents[member] >= 0) {
        member = parents[member];
    }
    return member;
}

/* False if the two were in one set already. */
static inline bool set_join(int32_t *parents, int32_t a, int32_t b)
{
    a = set_root(parents, a);
    b = set_root(parents, b);
    if (a == b) {
        return false;
    }
    int32_t larger = parents[a] <= parents[b] ? a : b;
    int32_t smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
}

#endif
