/* What a seed settles about a floor before any room has a place. */
#ifndef LEVEL_FLOOR_OUTLINE_H
#define LEVEL_FLOOR_OUTLINE_H

#include "level/spec.h"
#include "rng/rng.h"

/*
 * The depth of the boss that a seed aims for. It follows rooms and branching, differs from seed to seed, and
 * keeps to the request's bounds and to what the layout can do, from `least` to `most`. NONE if those leave no
 * depth.
 */
int32_t draw_boss_depth(const DungeonSpec *spec, Rng *rng, int32_t least, int32_t most);

#endif
