/*
 * Version 2's search for a floor on the grid. The attempts are first rehearsed with a fixed seed. That alone
 * decides whether a request is met, and its plan, turned and furnished anew, stands in should the real seed
 * find none.
 */
#ifndef LAYOUT_GRID_PLANNED_PLANNER_H
#define LAYOUT_GRID_PLANNED_PLANNER_H

#include "layout/grid/planned/cell_plan.h"
#include "level/stage.h"

/* The last steps of an attempt, for a layout in which those can fail. `planned` is by room, but for the
 * secret ones. */
typedef Unmet PlanFinisher(const void *context, const PlannedRoom *const *planned, Rng *rng, Job *job,
                           Dungeon *dungeon);

typedef struct {
    CellRules rules;
    Sides secret_exits;   /* the sides of a room that can have a secret door */
    PlanFinisher *finish; /* may be NULL */
    const void *context;
    bool is_easy; /* no template's doors or counts can get in the way */

    GridConstraints dense;
    bool dense_applies;
    int32_t
        rehearsed; /* the attempt that worked, or NONE for a request that asks so little that it can wait */
} CellPlanner;

/* Any room may have any doors. */
CellPlanner cell_planner_new(const DungeonSpec *spec, PassageRule passages);

/* With `briefly`, only the first and best attempts count. */
Unmet cell_planner_rehearse(CellPlanner *planner, bool briefly, Job *job);

/* Checks the counts, rehearses, and refuses a request that is not met. */
bool cell_planner_prepare(CellPlanner *planner, Job *job);

/* The same for a layout with no finisher. NULL on an error. */
const CellPlanner *prepare_cell_plan(const DungeonSpec *spec, PassageRule passages, Job *job);

/*
 * Gives the dungeon all its rooms, with their types, depths, doors and cells, all its links, its locks and
 * keys, a GridPlan, and the size and cells of its grid.
 */
bool cell_planner_run(const CellPlanner *planner, Job *job, Dungeon *dungeon);

/* The same as a stage, for a layout whose preparation is, or starts with, a CellPlanner. */
Stage plan_cells;

#endif
