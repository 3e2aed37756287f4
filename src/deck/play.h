/* Moves cards between piles. */
#ifndef DECK_PLAY_H
#define DECK_PLAY_H

#include "deck/deck.h"

#define FIRST_PILE "deck"

typedef struct {
    const char *from, *to;
    const char *refill; /* "" if not given */
    int32_t count;      /* unused if there are cards */
    IntList cards;
    bool shuffle;
} MoveSpec;

typedef struct {
    DeckSpec deck;
    LIST(MoveSpec) moves;
} PlaySpec;

typedef struct {
    const char *id;
    int32_t top; /* a card, or NONE */
    int32_t count;
} Pile;

/* Where a card lies. Its neighbours may be NONE. */
typedef struct {
    int32_t pile, above, below;
} CardPlace;

typedef struct {
    Deck deck;
    LIST(Pile) piles;  /* the deck, and then in the order that moves first put on them */
    CardPlace *places; /* by card */
} Play;

bool play_moves(const PlaySpec *spec, Job *job, Play *out);

#endif
