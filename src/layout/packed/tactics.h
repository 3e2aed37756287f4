/* How one attempt follows from the failures before it. */
#ifndef LAYOUT_PACKED_TACTICS_H
#define LAYOUT_PACKED_TACTICS_H

#include "layout/packed/attempt.h"

typedef struct {
    int32_t attempts;
    int32_t counts[SHORTAGE_COUNT];
    Shortage last;
    int32_t boss_depth; /* of the last attempt */
} Failures;

/* A seed's attempts start with the handsomest floor, and give way only on what they were short of. */
Tactics tactics_for_seed(const PackingRules *rules, const Failures *failures, Rng *rng);

/* A rehearsal starts with the floor that is surest and cheapest. */
Tactics tactics_for_rehearsal(const PackingRules *rules, const Failures *failures, Rng *rng);

/* The area that the rooms take on a first attempt, where the map sets no bound. */
int64_t roomy_area(const PackingRules *rules, int32_t boss_depth);

#endif
