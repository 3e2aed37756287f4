/* Generated locks and keys, on top of those that the designer gave. */
#ifndef LAYOUT_GRAPH_MISSION_LOCKS_H
#define LAYOUT_GRAPH_MISSION_LOCKS_H

#include "layout/graph/mission/casting.h"

/* The first key type that asks for generated locks, or NONE. */
int32_t first_generated_type(const DungeonSpec *spec);

/* Adds them to the dungeon and to the casting. If the designer gave rules too, it sets the solution. */
bool cast_locks(const DungeonSpec *spec, Casting *casting, Rng *rng, Job *job, Dungeon *dungeon);

#endif
