/* Where corridors can leave a shape. To the rest of the graph layout, a room is a box with ports. */
#ifndef LAYOUT_GRAPH_PORTS_H
#define LAYOUT_GRAPH_PORTS_H

#include "level/shape.h"

/* A door and its lead: the tiles from it to the border of the shape's box. Most leads are the door alone. */
typedef struct {
    Point exit;  /* the middle of the lead's last row; of two tiles, the top or left one */
    Side side;   /* of the box, at the exit */
    Side facing; /* of the door */
    int32_t length, width;
    int32_t sidestep; /* its door's tiles with no floor behind; the length allows for a walk past them all */
    LIST(const Box) lead; /* from the door outwards */
    const DoorSpot *spot;
    bool is_at_corner; /* its lead lies along another side of the box */
} Port;

typedef LIST(Port) PortList;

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

/* Sorts the list in place. */
Ports ports_sorted(Job *job, PortList list);

/* Whether two leads overlap or lie side by side. They may meet at a corner, as in a room of one tile. */
static inline bool leads_touch(Box a, Box b)
{
    Point gaps = box_gaps(a, b);
    return max32(gaps.x, gaps.y) <= 0 && min32(gaps.x, gaps.y) < 0;
}

/* A port for each of these spots, with a straight lead. */
Ports ports_at_spots(Job *job, const Shape *shape, SpotList spots);

/* As many of those as can be used at once. */
Ports ports_spaced(Job *job, const Ports *all);

/* The port on a side whose exit is most nearly in line with `target`. The side must have one. */
const Port *ports_nearest(const Ports *ports, Side side, Point target);

#endif
