/* What the three generated layouts keep between their two halves, and the steps that they share. */
#ifndef LAYOUT_GRID_GRID_PLAN_H
#define LAYOUT_GRID_GRID_PLAN_H

#include "layout/grid/search.h"
#include "layout/grid/template_set.h"
#include "level/dungeon.h"

typedef struct {
    GridConstraints constraints;
    Rehearsal rehearsal;
    const TemplateSet *templates; /* of the templates layout */
} PreparedGrid;

typedef struct {
    Lattice lattice;
    int32_t *node_of; /* by room */
    int32_t *room_of; /* by node */
    int32_t *starts;  /* by link: the node of its `from` room that it leaves */
    Side *exits;      /* by link: the side on which it leaves its `from` room */
} GridPlan;

/* Makes a plan of a finished lattice the dungeon's, and makes space for the rooms and links. */
GridPlan *grid_plan_new(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const Lattice *lattice);

/* Checks the counts and rehearses. NULL if the request is refused. */
PreparedGrid *grid_prepare(const GridConstraints *constraints, Job *job);

/* How many cells could take a secret room, counted no further than `enough`. */
int32_t count_secret_cells(Job *job, const Lattice *lattice, int32_t enough);

/* Appends secret rooms and their links, which leave other rooms only by `exits`. False if there are too few
 * cells. */
bool try_secret_rooms(int32_t wanted, Sides exits, Rng *rng, Job *job, Dungeon *dungeon);

/* The same for a plan of version 1, which has left cells for them. */
void add_secret_rooms(const DungeonSpec *spec, Job *job, Dungeon *dungeon);

/* The tiles that a cell keeps for its room, walls included, and those between two cells: -1 shares a wall. */
typedef struct {
    int32_t width, height, gap;
} CellSize;

/* Gives rooms that have their shapes a place on the map, and links their paths. */
void arrange_on_grid(Job *job, Dungeon *dungeon, CellSize size);

#endif
