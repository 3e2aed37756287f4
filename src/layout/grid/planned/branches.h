/* All that grows around the main way: side rooms, special rooms and cycles. */
#ifndef LAYOUT_GRID_PLANNED_BRANCHES_H
#define LAYOUT_GRID_PLANNED_BRANCHES_H

#include "layout/grid/planned/builder.h"

/* Spends the rooms that the main way has left. */
Unmet grow_branches(Builder *builder);

#endif
