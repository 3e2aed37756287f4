/* Locks on the way to the boss, and the rooms of their keys. */
#ifndef DUNGEON_LOCKS_H
#define DUNGEON_LOCKS_H

#include "dungeon/dungeon.h"

/* The tags of STREAM_ROLES. */
enum { ROLES_DEAD_ENDS, ROLES_SPECIALS, ROLES_LOCKS };

/* The rooms and links as a graph, searched from the entrance. */
typedef struct {
    Graph graph;
    Search search;
    int32_t *bridges_before; /* for each room; only when there are locks */
} Routes;

/* For each room, how many links lie on every way to it. */
int32_t *count_bridges_before(Job *job, const Routes *routes);

/* Sets the links' locks and the keys' rooms. The boss room must be settled. */
bool place_locks(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const Routes *routes);

#endif
