/* One move of the search: a place for one room, linked to all of its neighbours that have one. */
#ifndef LAYOUT_GRAPH_PLACE_H
#define LAYOUT_GRAPH_PLACE_H

#include "dungeon/layout/graph/order.h"
#include "dungeon/layout/graph/route.h"

/* A drawing in the making. A room that is not placed has no form. */
typedef struct {
    const GraphBrief *brief;
    Drawing drawing;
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
    return placing->drawing.poses[room].form != NULL;
}

/* `drawing` has room for short routes. */
Placing placing_new(const GraphBrief *brief, Drawing drawing);

/* All of the room's earlier neighbours, and the end of its ear, must be placed. */
bool placing_add(Placing *placing, int32_t room);

/* Takes the room and its links to earlier rooms away. */
void placing_lift(Placing *placing, int32_t room);

#endif
