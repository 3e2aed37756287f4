/* The rules of play, with no cleverness, for floors of at most 64 rooms and links. */
#ifndef TESTS_PROGRESSION_EVERY_ORDER_H
#define TESTS_PROGRESSION_EVERY_ORDER_H

#include "level/dungeon.h"

typedef struct {
    bool wins, strands, enters_every_room;
    bool finds_lasting_keys_in_order;
    int32_t shortest_win; /* in rooms, the entrance among them */
} PlayVerdict;

/* The keys of type `withheld`, which may be NONE, are never found. */
PlayVerdict play_every_order(Job *job, const DungeonSpec *spec, const Dungeon *floor, int32_t withheld);

/* Whether the walk wins without the rooms after step `skip_from`, up to step `skip_to`. */
bool walk_wins(const DungeonSpec *spec, const Dungeon *floor, IntList walk, int32_t skip_from,
               int32_t skip_to);

/* Whether some lock is off the way to the boss. */
bool has_lock_aside(const Dungeon *floor);

#endif
