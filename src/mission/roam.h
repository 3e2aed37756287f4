/* Makes at once all the moves that involve no choice, so that a search meets only the real choices. */
#ifndef MISSION_ROAM_H
#define MISSION_ROAM_H

#include "mission/supply.h"

typedef enum {
    ROAM_TO_WIN,     /* does all that cannot hurt, and stops when the game is won */
    ROAM_TO_EXPLORE, /* the same, but goes on through the boss room */
    ROAM_UNHINDERED, /* as if nothing were spent and every drop had a way back: all that play might reach */
    ROAM_CARELESSLY, /* does only what cannot save a player from a softlock */
} RoamMode;

typedef struct {
    const Regions *regions;
    const bool *missable;  /* by room; for ROAM_CARELESSLY */
    bool takes_every_drop; /* as if each had a way back */

    /* What the last roam found. */
    bool has_won;
    IntList entered; /* regions */
    IntList choices; /* the crossings that are possible, and were not made */

    RoamMode mode;
    Word *state;
    int32_t number;        /* of this roam */
    int32_t *entered_in;   /* by region: the number of the last roam that entered it */
    int32_t *plentiful_in; /* by key type: likewise, of the last that found it plentiful */
    int32_t *judged_in;    /* by key type: the last round that asked */
    int32_t round;
    bool *leads_back; /* by region: to where this roam began */
    bool knows_ways_back;
    Supply supply;
} Roamer;

Roamer roamer_new(const Regions *regions);

/* Changes the state in place. States from which the same regions are entered get the same room. */
void roam(Roamer *roamer, Word *state, RoamMode mode);

static inline bool has_entered(const Roamer *roamer, int32_t region)
{
    return roamer->entered_in[region] == roamer->number;
}

/* Whether ROAM_CARELESSLY keeps out of a region, since the order of its rooms matters. */
bool holds_missable_keys(const Roamer *roamer, const Word *state, int32_t region);

#endif
