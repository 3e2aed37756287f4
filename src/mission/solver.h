/* Plays a floor plan in every order, by the rules in docs/missions.md. */
#ifndef MISSION_SOLVER_H
#define MISSION_SOLVER_H

#include "mission/floor_plan.h"

/* For one verdict or solution. Past any of them, the job ends with limit_exceeded. */
enum { LIMIT_PLAY_STATES = 500 * 1000, LIMIT_PLAY_BYTES = 64 << 20, LIMIT_PLAY_STEPS = 200 * 1000 * 1000 };

typedef struct {
    bool winnable;
    IntList stranding_walk; /* the rooms of a shortest walk into a softlock; empty if there is none */
    IntList unreached;      /* the rooms that no play enters, even after the boss */
    IntList stopping_links; /* if it is not winnable: the locks that stop play on its way to the boss */
} Verdict;

/* With `allow_softlocks` it does not look for them. */
Verdict plan_judge(const FloorPlan *plan, bool allow_softlocks, Job *job);

/*
 * The rooms of a winning walk with no needless detour, which is a shortest one if that is cheap to find.
 * Empty if no play wins. Leave secret rooms out of the plan, or the walk may cut through them.
 */
IntList plan_solve(const FloorPlan *plan, Job *job);

/* What plan_solve falls back on, for a boss that is not in the entrance. Its walk may not be a shortest. */
IntList plan_solve_by_errands(const FloorPlan *plan, Job *job);

#endif
