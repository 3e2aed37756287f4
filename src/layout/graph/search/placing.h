/* The state of the search. */
#ifndef LAYOUT_GRAPH_SEARCH_PLACING_H
#define LAYOUT_GRAPH_SEARCH_PLACING_H

#include "layout/graph/route.h"
#include "layout/graph/search/order.h"

/* A floorplan in the making. A room that is not placed has no prefab. */
typedef struct {
    const GraphConstraints *constraints;
    Floorplan floorplan;
    PlacingOrder order;
    Board board;
    int32_t *waiting; /* for each room, its neighbours that are not placed */
    int32_t *heat;    /* for each room, the trouble that it has had; it buys longer links and more tries */
    int32_t pitch;    /* the usual distance between the middles of two linked rooms */
    int32_t placed;
    int64_t sum_x, sum_y; /* of the middles of the placed rooms */
    int32_t blocker;      /* after a failure: a light room that was in the way, or NONE */
} Placing;

static inline bool is_placed(const Placing *placing, int32_t room)
{
    return placing->floorplan.poses[room].prefab != NULL;
}

#endif
