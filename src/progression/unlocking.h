/* For each room, a chain of locks that leads to it, found by opening a lock only when nothing else is left.
 */
#ifndef PROGRESSION_UNLOCKING_H
#define PROGRESSION_UNLOCKING_H

#include "progression/player.h"

typedef struct {
    int32_t *threshold; /* by room: the room just behind the last lock on the way to it, or NONE */
    Arc *lock;          /* by threshold: that lock, and the room before it */
    int32_t *key_room;  /* by key type: where it is first found, or NONE */
} Unlocking;

/* No way leads through the boss room. The player is at the start. */
Unlocking find_unlocking(const Player *player, const Graph *graph);

#endif
