/* What the three generated layouts keep between their two halves, and the steps that they share. */
#ifndef LAYOUT_GRID_PLAN_H
#define LAYOUT_GRID_PLAN_H

#include "dungeon/dungeon.h"
#include "dungeon/layout/search.h"

typedef struct Catalogue Catalogue;

typedef struct {
    Lattice lattice;
    int32_t *node_of;           /* by room */
    int32_t *room_of;           /* by node */
    Side *exits;                /* by link: the side on which it leaves its `from` room */
    const Catalogue *catalogue; /* of the templates layout */
} GridPlan;

/* Lists the rooms and links of a finished lattice in the dungeon, and makes the plan the dungeon's. */
GridPlan *grid_plan_adopt(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const Lattice *lattice);

/* Finds and adopts a lattice, or refuses the request. */
bool grid_plan_find(const Brief *brief, Job *job, Dungeon *dungeon);

/* How many cells could take a secret room, counted no further than `enough`. */
int32_t count_secret_cells(Job *job, const Lattice *lattice, int32_t boss, int32_t enough);

/* Appends the secret rooms and their links. The plan has left cells for them. */
void add_secret_rooms(const DungeonSpec *spec, Job *job, Dungeon *dungeon);

static inline bool is_handmade(const Shape *shape)
{
    return shape->source && shape->source->rows.count > 0;
}

/* The tiles that a cell keeps for its room, walls included, and those between two cells: -1 shares a wall. */
typedef struct {
    int32_t width, height, gap;
} CellSize;

/* Gives rooms that have their shapes a place on the map, and links their paths. */
void arrange_on_grid(Job *job, Dungeon *dungeon, CellSize size);

#endif
