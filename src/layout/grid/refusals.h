/* Why a generated layout cannot meet a request. */
#ifndef LAYOUT_GRID_REFUSALS_H
#define LAYOUT_GRID_REFUSALS_H

#include "layout/grid/constraints.h"

/* Refuses counts that no lattice has, with `impossible`. */
bool check_counts(const GridConstraints *constraints, Job *job);

/* Refuses a request that the search gave up on. Returns false. */
bool refuse_unmet(const DungeonSpec *spec, Job *job, Unmet unmet);

/* Refuses templates whose rooms of a role have too few door sets. Returns false. */
bool refuse_door_sets(const DungeonSpec *spec, Job *job, ErrorCode code, int32_t role, DoorSets present);

/* The entrance of the default templates needs a free side, both across and down. */
bool check_default_entrance(const DungeonSpec *spec, int32_t locks, Job *job);

#endif
