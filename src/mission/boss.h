/* Settles the boss room once, so that one verdict holds for every seed. */
#ifndef MISSION_BOSS_H
#define MISSION_BOSS_H

#include "mission/blueprint.h"

/*
 * Where the graph names no boss, gives that type to a normal room that every variant has: the last, or the
 * farthest. Returns false after reporting no_boss if there is none.
 */
bool settle_boss(RuleCheck *check, Blueprint *blueprint, bool boss_is_last);

/* Moves the boss of one variant to a deeper normal node, if the verdict cannot depend on where it is. */
void move_boss_to_farthest(FloorPlan *plan, Job *job);

#endif
