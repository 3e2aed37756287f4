/* Judges the flips of a memory game. */
#ifndef DECK_REPLAY_H
#define DECK_REPLAY_H

#include "deck/deck.h"

typedef struct {
    DeckSpec deck;
    IntList flips;
} ReplaySpec;

typedef struct {
    IntList cards;
    bool matched;
} Turn;

typedef struct {
    LIST(Turn) turns;
    IntList face_up;
    int32_t remaining;
} Replay;

bool replay_judge(const ReplaySpec *spec, Job *job, Replay *out);

#endif
