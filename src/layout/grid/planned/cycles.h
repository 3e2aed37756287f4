/*
 * A cycle is a detour: a chain of new rooms, or a mere door, between two rooms that are there. It makes no
 * room less deep, so the boss stays the farthest, and it leads forwards past no gate.
 */
#ifndef LAYOUT_GRID_PLANNED_CYCLES_H
#define LAYOUT_GRID_PLANNED_CYCLES_H

#include "layout/grid/planned/builder.h"

typedef struct {
    LinkKind kind;                 /* of its last link */
    int32_t least_size, most_size; /* the rooms around it */
    int32_t most_rooms;            /* that it may add */
} CycleBounds;

/* Tries the detours that start at one wall. */
bool add_cycle_from(Builder *builder, int32_t node, Side exit, CycleBounds bounds);

#endif
