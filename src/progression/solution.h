/* A winning walk through a floor on which no play is stranded. */
#ifndef PROGRESSION_SOLUTION_H
#define PROGRESSION_SOLUTION_H

#include "progression/link_graph.h"

/* Its rooms. Empty if the walk got stranded, which only a designer's mission allows. */
IntList find_solution(Job *job, KeyTypeList types, const Dungeon *dungeon, const Graph *graph,
                      bool has_locks);

#endif
