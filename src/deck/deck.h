/* Decks of cards: built, shuffled, laid out and dealt. */
#ifndef DECK_DECK_H
#define DECK_DECK_H

#include "base/job.h"

typedef enum { DECK_PAIRS, DECK_STANDARD, DECK_CUSTOM } DeckKind;

typedef struct {
    const char *id;
    int32_t count;
} CardSpec;

typedef struct {
    const char *seed;
    int32_t version;
    int32_t kind; /* DeckKind */
    int32_t pairs, match_size;
    const char *face_prefix;
    int32_t packs, jokers;
    LIST(CardSpec) cards;
    int32_t columns;
    Decimal spacing, origin_x, origin_y;
    int32_t hands, hand_size;
} DeckSpec;

typedef struct {
    DeckSpec spec;
    StringList names; /* by face */
    IntList faces;    /* by card, in shuffled order */
} Deck;

enum { PACK_SIZE = 52 };

/* By DeckKind; ends with NULL. */
extern const char *const deck_kind_names[];

int64_t deck_size(const DeckSpec *spec);

/* The request reader has held the deck to LIMIT_CARDS, and its hands to its size. */
Deck deck_shuffle(const DeckSpec *spec, Job *job);

/* The index of a hand's card: cards go to each hand in turn. */
static inline int32_t deck_dealt(const Deck *deck, int32_t hand, int32_t card)
{
    return card * deck->spec.hands + hand;
}

#endif
