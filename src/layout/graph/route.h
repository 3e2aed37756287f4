/* Links with at most two bends: straight, or shaped like an L, a Z or a U. */
#ifndef LAYOUT_GRAPH_ROUTE_H
#define LAYOUT_GRAPH_ROUTE_H

#include "layout/graph/board.h"

enum { SHORT_ROUTE_POINTS = 4 };

/* A short route, with its walls, keeps within this distance of the box around its two rooms. */
static inline int32_t short_route_overhang(const GraphConstraints *constraints)
{
    return 3 + constraints->widest / 2 * 2;
}

typedef struct {
    int32_t low, high;
} Lengths;

/* Several small draws from one word of a stream. */
typedef struct {
    uint32_t bits;
} Dice;

static inline int32_t dice_below(Dice *dice, int32_t bound)
{
    uint64_t product = (uint64_t)dice->bits * (uint32_t)bound;
    dice->bits = (uint32_t)product;
    return (int32_t)(product >> 32);
}

/* One end of a link. */
typedef struct {
    int32_t room;
    Pose pose;
    const Ports *ports;
} End;

/* No narrow link between two boxes is shorter than this. */
static inline int32_t shortest_link(Box a, Box b)
{
    Point gaps = box_gaps(a, b);
    return max32(gaps.x + 2, 0) + max32(gaps.y + 2, 0);
}

/* Routes with room for SHORT_ROUTE_POINTS each. */
Route *short_routes(Job *job, int32_t count);

/* Fills in the points of a route that has its ports. False if no short route joins them. */
bool route_between(Route *route, Point from, Point to, Dice *dice);

/* Looks for a route between two rooms that fits the board. `route` has room for SHORT_ROUTE_POINTS. */
bool route_find(Board *board, End from, End to, Lengths lengths, Rng *rng, Route *route);

void route_reverse(Route *route);

#endif
