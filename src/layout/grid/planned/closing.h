/* Gives the rooms of a plan doors that a template fits, by adding rooms behind those that it lacks. */
#ifndef LAYOUT_GRID_PLANNED_CLOSING_H
#define LAYOUT_GRID_PLANNED_CLOSING_H

#include "layout/grid/planned/builder.h"

/* Adds the fewest rooms that make a room's doors fit. */
bool builder_fit(Builder *builder, int32_t room);

/* The same for a room, and then for all rooms from `first` on. */
bool builder_close(Builder *builder, int32_t room, int32_t first);

/* Adds a room and closes the doors of both, or changes nothing. Returns the room, or NONE. */
int32_t builder_branch(Builder *builder, int32_t node, Side side, NewRoom wanted);

#endif
