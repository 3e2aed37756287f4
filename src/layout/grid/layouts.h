/* Version 1's three layouts on a grid. */
#ifndef LAYOUT_GRID_LAYOUTS_H
#define LAYOUT_GRID_LAYOUTS_H

#include "level/stage.h"

Preparation prepare_grow, prepare_templates, prepare_corridors;

Stage plan_grid;

Stage arrange_grow, arrange_templates, arrange_corridors;

#endif
