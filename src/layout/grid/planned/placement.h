/*
 * From cells to tiles, in version 2. Rooms of one size whose doors line up stand wall to wall. Otherwise each
 * stands in the middle of a cell that fits the largest, and a link steps sideways only in the gap between two
 * cells.
 */
#ifndef LAYOUT_GRID_PLANNED_PLACEMENT_H
#define LAYOUT_GRID_PLANNED_PLACEMENT_H

#include "layout/grid/planned/cell_plan.h"

/* A room with its template chosen. */
typedef struct {
    const Shape *shape;         /* NULL for a plain secret room; of one cell for a plain room of several */
    const Footprint *footprint; /* or NULL */
    bool may_be_plain;          /* a secret room that can do without its template */
} CellRoom;

/* Gives the rooms their shapes and origins, and lays the links. A secret link that cannot be cut is dropped.
 */
Unmet place_on_grid(const DungeonSpec *spec, CellRoom *rooms, Job *job, Dungeon *dungeon);

#endif
