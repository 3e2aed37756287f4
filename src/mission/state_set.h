/* The states of play that a search has met. */
#ifndef MISSION_STATE_SET_H
#define MISSION_STATE_SET_H

#include "mission/game.h"

typedef enum { FATE_UNKNOWN, FATE_WINS, FATE_LOSES } Fate;

/* All but `hash` and `state` start as 0, and are the search's to use. */
typedef struct Visit {
    struct Visit *parent, *next;
    const Crossing *choices; /* ends with NONE */
    uint32_t hash;
    int32_t search; /* the number of the last search that met it */
    Fate fate;
    Word state[];
} Visit;

typedef struct {
    Game *game;
    Visit **slots;
    int32_t count, capacity;
} StateSet;

StateSet state_set_new(Game *game);

/* The state's visit, which is made if the state is new. It counts against the game's limits. */
Visit *state_set_add(StateSet *set, const Word *state, bool *is_new);

/* Counts other memory of a search against the game's limits. */
void *take_for_search(Game *game, size_t bytes);

/* The rooms from the first visit to this one. */
IntList walk_to(const Visit *visit, Job *job);

#endif
