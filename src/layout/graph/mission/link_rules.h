/* What the prefabs of a floor mean for its links. */
#ifndef LAYOUT_GRAPH_MISSION_LINK_RULES_H
#define LAYOUT_GRAPH_MISSION_LINK_RULES_H

#include "layout/graph/floorplan.h"

/* Sets widest, slack and shares_walls from the graph and its pools. May raise min_length, even past
 * max_length. */
void settle_link_rules(GraphConstraints *constraints);

/* The shortest lead of a prefab that has a port. */
int32_t shortest_lead(const Prefab *prefab);

#endif
