/* A graph without its twigs, the trees that hang on it by one link, and the order in which those grow back.
 */
#ifndef LAYOUT_GRAPH_SPREAD_SKELETON_H
#define LAYOUT_GRAPH_SPREAD_SKELETON_H

#include "layout/graph/floorplan.h"

/*
 * The rooms and links are numbered anew, with the skeleton's first. Each further room brings one further
 * link, which leads to it from an earlier room.
 */
typedef struct {
    GraphConstraints constraints; /* of the skeleton, as a graph of its own */
    int32_t *rooms, *links;       /* their numbers in the whole graph */
    Edge *ends;                   /* of each link */
    int32_t *loads;               /* for each room, itself and the twigs' rooms that hang on it */
    int32_t *heights;             /* for each room, the links to the end of its longest twig */
} Skeleton;

Skeleton skeleton_of(const GraphConstraints *whole);

#endif
