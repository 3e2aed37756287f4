/* Which of a mission's rooms become the special ones. */
#ifndef LAYOUT_GRAPH_MISSION_SPECIALS_H
#define LAYOUT_GRAPH_MISSION_SPECIALS_H

#include "layout/graph/mission/casting.h"

/*
 * Gives the special types that the graph lacks to rooms of type normal. Each such room has a template for its
 * type, and one that its node names is meant for that type. The rooms have their depths.
 */
bool cast_specials(const PrefabStock *stock, const Casting *casting, Rng *rng, Job *job, Dungeon *dungeon);

#endif
