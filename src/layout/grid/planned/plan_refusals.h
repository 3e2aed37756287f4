/* Why version 2 cannot meet a request on the grid. */
#ifndef LAYOUT_GRID_PLANNED_PLAN_REFUSALS_H
#define LAYOUT_GRID_PLANNED_PLAN_REFUSALS_H

#include "layout/grid/planned/cell_plan.h"

/* Refuses counts that no plan has, with `impossible`. */
bool check_plan_counts(const CellRules *rules, Job *job);

/* Refuses a request that the rehearsal gave up on. Returns false. */
bool refuse_plan(const DungeonSpec *spec, Unmet unmet, Job *job);

#endif
