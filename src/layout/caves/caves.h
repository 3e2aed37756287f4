/* Version 2's corridors layout: caves of many sizes, off the lattice, joined by tunnels that wander. */
#ifndef LAYOUT_CAVES_CAVES_H
#define LAYOUT_CAVES_CAVES_H

#include "level/stage.h"

Preparation prepare_caves;

/* Follows plan_cells. */
Stage arrange_caves;

#endif
