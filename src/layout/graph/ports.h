/* Where corridors can leave a shape. To the rest of the graph layout, a room is a box with ports. */
#ifndef LAYOUT_GRAPH_PORTS_H
#define LAYOUT_GRAPH_PORTS_H

#include "level/shape.h"

/* A door and its lead: the tiles from it to the border of the shape's box. Most leads are the door alone. */
typedef struct {
    Point exit;  /* the last tile of the lead */
    Side side;   /* of the box, at the exit */
    Side facing; /* of the door */
    int32_t length;
    const Point *lead;
} Port;

/* In clockwise order. Those on a side are first[side] to first[side + 1] - 1. */
typedef struct {
    Port *at;
    int32_t first[SIDE_COUNT + 1];
} Ports;

static inline int32_t ports_count(const Ports *ports)
{
    return ports->first[SIDE_COUNT];
}

static inline int32_t ports_on_side(const Ports *ports, Side side)
{
    return ports->first[side + 1] - ports->first[side];
}

/* `spaced` gets as many ports as can be used at once; `all` gets those and the doors between them. */
void ports_from_spots(Job *job, const Shape *shape, Ports *spaced, Ports *all);

/* A port for each wall tile that a secret door could open. */
Ports ports_through_walls(Job *job, const Shape *shape);

/* The port on a side whose exit is most nearly in line with `target`. The side must have one. */
const Port *ports_nearest(const Ports *ports, Side side, Point target);

#endif
