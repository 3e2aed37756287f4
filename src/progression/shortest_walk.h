/* The exact search that a small generated mission can afford. */
#ifndef PROGRESSION_SHORTEST_WALK_H
#define PROGRESSION_SHORTEST_WALK_H

#include "progression/link_graph.h"

/* Overwrites a winning walk with a shortest one. It stays as it is if there are too many states of play. */
void shorten_walk(Job *job, KeyTypeList types, const Dungeon *dungeon, const Graph *graph, IntList *walk);

#endif
