/* Tells when consumed keys cannot run short, so that the order of spending them is no choice at all. */
#ifndef MISSION_SUPPLY_H
#define MISSION_SUPPLY_H

#include "mission/regions.h"

/* The worst that a part of the map can do to the keys in hand. */
typedef struct {
    int32_t loss;    /* for good */
    int32_t advance; /* on top of that, until the room behind a door pays it back */
} Demand;

typedef struct {
    const Regions *regions;
    Search tree;     /* of the regions, from the entrance */
    bool *is_bridge; /* by edge */
    Demand *demands; /* scratch, by region */
    bool *is_behind; /* scratch, by region */
} Supply;

Supply supply_new(const Regions *regions);

/*
 * True only if a player who takes the keys of each region on entering it can pay for every door of this type,
 * in any order. With `ends_at_boss`, nothing need be paid once the way to the boss is free.
 */
bool is_plentiful(const Supply *supply, const Word *state, const KeyCount *keys, bool ends_at_boss);

#endif
