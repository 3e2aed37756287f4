/* One move of the search: a place for one room, linked to all of its neighbours that have one. */
#ifndef LAYOUT_GRAPH_SEARCH_PLACE_H
#define LAYOUT_GRAPH_SEARCH_PLACE_H

#include "layout/graph/search/placing.h"

/* `floorplan` has room for short routes. */
Placing placing_new(const GraphConstraints *constraints, Floorplan floorplan);

/* All of the room's earlier neighbours, and the end of its ear, must be placed. */
bool placing_add(Placing *placing, int32_t room);

/* Takes the room and its links to earlier rooms away. */
void placing_lift(Placing *placing, int32_t room);

#endif
