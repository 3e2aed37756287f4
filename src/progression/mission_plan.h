/* A mission in the making, and the steps that make it. The dungeon changes only once all have succeeded. */
#ifndef PROGRESSION_MISSION_PLAN_H
#define PROGRESSION_MISSION_PLAN_H

#include "base/ascii.h"
#include "progression/room_tree.h"
#include "rng/rng.h"

/* The smallest room has tiles for this many keys and other marks. */
enum { LEAST_ROOM_TILES = 2 };

typedef struct {
    const DungeonSpec *spec;
    const Dungeon *dungeon;
    Job *job;
    Rng *rng;
    Graph graph;
    int32_t *missing; /* by special: the rooms that it still needs */
    const char *
        *specials; /* by room: the type that it has or gets; NULL for a normal room, entrance or boss */

    RoomTree tree;
    int32_t room_tiles; /* that every room is sure to have */
    int32_t *marks;     /* by room: the tiles that are taken */
    int32_t *locks;     /* by link: the key type of its new lock, or NONE */
    LIST(Key) keys;     /* the new ones */
} MissionPlan;

static inline bool is_gate_type(const KeyTypeSpec *type)
{
    return !type->consumed && type->locks > 0;
}

/* Players expect a key that is named after the boss to open the boss's door. */
static inline bool is_boss_key(const KeyTypeSpec *type)
{
    return starts_but_for_case(type->id, ROOM_BOSS);
}

/* Fills in `missing` and `specials`. False if there are too few normal rooms or dead ends. */
bool count_missing_specials(MissionPlan *plan);

/* Draws the specials that ask for a dead end, or the others. Rooms with no key go first. */
void draw_specials(MissionPlan *plan, bool dead_ends);

/* Gives each lasting type its lock on the main way, and its key. */
bool place_gates(MissionPlan *plan, int32_t gates);

/* Adds the other locks of lasting types, and all locks of consumed types. */
bool place_further_locks(MissionPlan *plan);

/* The room in whose zone the key of a consumed lock on this link belongs. */
int32_t key_anchor(const MissionPlan *plan, int32_t link);

/* Hides a lasting key in the best of some rooms. False if all are full. */
bool hide_lasting_key(MissionPlan *plan, int32_t type, IntList rooms);

/* Hides a key for each consumed lock. */
void hide_consumed_keys(MissionPlan *plan);

#endif
