/* Settles the boss room once, so that the verdict and every seed mean the same one. */
#ifndef MISSION_BOSS_H
#define MISSION_BOSS_H

#include "mission/blueprint.h"

/*
 * Where the graph names no boss, gives that type to a normal room that every variant has: the last, or the
 * farthest. Returns false after reporting no_boss if there is none.
 */
bool settle_boss(RuleCheck *check, Blueprint *blueprint, bool boss_is_last);

#endif
