/* Version 1's search, which packs more into a tight request than a plan that minds its looks. */
#ifndef LAYOUT_GRID_PLANNED_DENSE_H
#define LAYOUT_GRID_PLANNED_DENSE_H

#include "layout/grid/planned/cell_plan.h"

/* The request as that search sees it: every cycle is a loop, and every gate a lock. */
GridConstraints dense_constraints(const CellRules *rules, Job *job);

/* Whether that search keeps the rules on junctions, and can hold the counts with rooms of one cell. */
bool dense_search_applies(const CellRules *rules, GridConstraints constraints, Job *job);

/* One whole search. */
Unmet find_dense_plan(const CellRules *rules, const GridConstraints *constraints, Rng *rng, Job *job,
                      CellPlan *out);

#endif
