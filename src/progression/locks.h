/* Locks on the way to the boss, and the rooms of their keys. */
#ifndef PROGRESSION_LOCKS_H
#define PROGRESSION_LOCKS_H

#include "graph/graph.h"
#include "level/dungeon.h"

/* The tags of STREAM_ROLES. */
enum { ROLES_DEAD_ENDS, ROLES_SPECIALS, ROLES_LOCKS };

/* The rooms and links as a graph, searched from the entrance. */
typedef struct {
    Graph graph;
    Search search;
    int32_t *bridges_before; /* for each room; only when there are locks */
} LinkGraph;

/* For each room, how many links lie on every way to it. */
int32_t *count_bridges_before(Job *job, const LinkGraph *links);

/* Sets the links' locks and the keys' rooms. The boss room must be settled. */
bool place_locks(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const LinkGraph *links);

#endif
