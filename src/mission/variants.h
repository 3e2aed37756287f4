/* Judges every variant of a blueprint, by playing as few as will do. */
#ifndef MISSION_VARIANTS_H
#define MISSION_VARIANTS_H

#include "mission/blueprint.h"

/* Nodes left to chance whose every combination must be played. */
enum { LIMIT_ENTANGLED_CHANCES = 12 };

/* Adds the violations of the first variant that has any. False if there are too many variants. */
bool check_variants(RuleCheck *check, const Blueprint *blueprint);

#endif
