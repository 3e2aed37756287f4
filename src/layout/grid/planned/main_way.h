/* The way from the entrance to the boss: a self-avoiding walk, which steps back out of any trap. */
#ifndef LAYOUT_GRID_PLANNED_MAIN_WAY_H
#define LAYOUT_GRID_PLANNED_MAIN_WAY_H

#include "layout/grid/planned/builder.h"

/* Lays exactly `length` links, of which some are gates, and sets the plan's boss. */
bool lay_main_way(Builder *builder, int32_t length);

#endif
