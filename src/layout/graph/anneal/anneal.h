/* Shortens and straightens the links of a finished floorplan, by annealing. */
#ifndef LAYOUT_GRAPH_ANNEAL_ANNEAL_H
#define LAYOUT_GRAPH_ANNEAL_ANNEAL_H

#include "layout/graph/floorplan.h"

/*
 * Returns whether the floorplan then keeps max_length. Visits to rooms that are made for its sake are taken
 * from `visits`, and end when none are left or when they have long brought no gain.
 */
bool anneal_floorplan(const GraphConstraints *constraints, Floorplan *floorplan, int32_t *visits);

/* Only visits the rooms at long or bent links, and takes no step for the worse. */
void touch_up_floorplan(const GraphConstraints *constraints, Floorplan *floorplan, int32_t rounds);

#endif
