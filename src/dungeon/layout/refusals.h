/* Why a generated layout cannot meet a request. */
#ifndef LAYOUT_REFUSALS_H
#define LAYOUT_REFUSALS_H

#include "dungeon/layout/search.h"

/* Refuses counts that no lattice has, with `impossible`. */
bool check_counts(const Brief *brief, Job *job);

/* Refuses a request that the search gave up on. Returns false. */
bool refuse_lack(const DungeonSpec *spec, Job *job, Lack lack);

#endif
