/* What a player who makes no mistake can do. */
#ifndef MISSION_BEST_PLAY_H
#define MISSION_BEST_PLAY_H

#include "mission/roam.h"
#include "mission/state_set.h"

/* Remembers what each search has learnt, for the next. */
typedef struct {
    Regions *regions;
    Roamer roamer;
    StateSet states;
    Word *scratch;
    int32_t search;   /* the number of this search */
    int32_t *seen_in; /* by region: the last search that entered it */
    int32_t seen_count;
} BestPlay;

BestPlay best_play_new(Regions *regions);

bool can_win(BestPlay *play, const Word *state);

/* By region: whether some play enters it, even after the boss. */
bool *find_reached_regions(BestPlay *play);

/* The roamer's choices, kept for as long as a search needs them. */
const Crossing *keep_choices(const Roamer *roamer, bool with_waste);

#endif
