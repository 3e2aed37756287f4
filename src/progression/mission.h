/* Version 2's special rooms, and its generated locks and keys. docs/progression.md says why they are safe. */
#ifndef PROGRESSION_MISSION_H
#define PROGRESSION_MISSION_H

#include "base/warnings.h"
#include "level/dungeon.h"
#include "rng/rng.h"

/* The lasting key types that have locks. Each needs a link of its own that is on every way to the boss. */
int32_t gates_needed(const DungeonSpec *spec);

/* Refuses by name what no floor of this size can hold. `links` are those that could take a lock. */
bool check_mission_counts(const DungeonSpec *spec, int32_t rooms, int32_t links, Job *job);

/* Without a graph, a key type with no locks has no key either. */
void warn_of_unused_key_types(const DungeonSpec *spec, WarningList *warnings, Job *job);

/*
 * Types the entrance, the boss and the specials that are still missing, and adds the locks and keys of the
 * key types. It reads the rooms' types, the links, entrance.room and boss.room. A link that is secret, a
 * warp, one way, a shortcut or locked gets no lock, and keys that are there stay.
 *
 * False, with no error and nothing changed, if these rooms and links cannot take the request.
 */
bool try_assign_mission(const DungeonSpec *spec, Job *job, Rng *rng, Dungeon *dungeon);

#endif
