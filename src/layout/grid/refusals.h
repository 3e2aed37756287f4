/* Why a generated layout cannot meet a request. */
#ifndef LAYOUT_GRID_REFUSALS_H
#define LAYOUT_GRID_REFUSALS_H

#include "layout/grid/constraints.h"

/* Refuses counts that no lattice has, with `impossible`. */
bool check_counts(const GridConstraints *constraints, Job *job);

/* Refuses a request that the search gave up on. Returns false. */
bool refuse_unmet(const DungeonSpec *spec, Job *job, Unmet unmet);

#endif
