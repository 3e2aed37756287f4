/* One try at a whole floor. */
#ifndef LAYOUT_PACKED_ATTEMPT_H
#define LAYOUT_PACKED_ATTEMPT_H

#include "layout/packed/packing.h"

/* What an attempt found too little of. */
typedef enum {
    SHORT_OF_NOTHING,
    SHORT_OF_LAIR,
    SHORT_OF_TEMPLATES,
    SHORT_OF_WAY,
    SHORT_OF_SPACE,
    SHORT_OF_CYCLES,
    SHORT_OF_LOCKS,
    SHORT_OF_SECRETS,
    SHORTAGE_COUNT
} Shortage;

/* Each part of an attempt draws from the stream that it is given, so that one can be replayed and another
 * not. */
typedef struct {
    Rng *rooms, *mission;
    Rng *flips; /* turns the floor over where its rooms allow it. May be NULL */
} AttemptStreams;

/*
 * Fills in the dungeon's rooms, links, keys and marks, and the size of its tiles. `stairs` is the tile of the
 * map that the entrance must be on, or NULL.
 */
Shortage packing_attempt(const PackingRules *rules, Tactics tactics, AttemptStreams streams,
                         const Point *stairs, Job *job, Dungeon *dungeon);

#endif
