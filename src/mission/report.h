/* Puts a verdict into words, as violations. */
#ifndef MISSION_REPORT_H
#define MISSION_REPORT_H

#include "mission/blueprint.h"
#include "mission/solver.h"

/* `missing` lists the nodes whose absence is to blame, if the plan is a variant that lacks some. */
void report_verdict(RuleCheck *check, const FloorPlan *plan, const Verdict *verdict, IntList missing);

/* For a variant in which no link leads to the boss. */
void report_lost_boss(RuleCheck *check, IntList missing);

/* Reports each key type that a door needs, and that is neither held nor given: the generated ones, or the
 * others. */
void check_keys_are_given(RuleCheck *check, const FloorPlan *plan, bool generated);

#endif
