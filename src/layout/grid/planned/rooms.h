/* Version 2's grow and templates layouts. */
#ifndef LAYOUT_GRID_PLANNED_ROOMS_H
#define LAYOUT_GRID_PLANNED_ROOMS_H

#include "level/stage.h"

Preparation prepare_rooms;

/* All but the painting: a floor that fails at any step is made anew. */
Stage build_rooms;

#endif
