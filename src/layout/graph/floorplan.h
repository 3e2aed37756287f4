/* What the two methods of the graph layout, the search and the construction, are given and give back. */
#ifndef LAYOUT_GRAPH_FLOORPLAN_H
#define LAYOUT_GRAPH_FLOORPLAN_H

#include "layout/graph/blocks.h"
#include "layout/graph/prefabs.h"

#include <stdlib.h>

typedef struct {
    Job *job;
    Rng *rng;
    const Graph *graph; /* connected, with its arcs in a planar order */
    Blocks blocks;
    const PrefabPool *pools; /* for each room; every prefab has enough doors */
    int32_t min_length;
    int32_t max_length; /* or NONE */
    int32_t widest;     /* no link can be wider */
    int32_t slack;      /* the length that wide bends and thick walls add to a usual link */
    bool shares_walls;  /* two rooms' boxes may overlap by their walls */
} GraphConstraints;

/* The longest link that is not worth shortening. */
static inline int32_t short_length(const GraphConstraints *constraints)
{
    enum { SHORT_SPAN = 6 };
    int32_t length = constraints->min_length + SHORT_SPAN + constraints->slack;
    return constraints->max_length == NONE ? length : min32(length, constraints->max_length);
}

/* Where a room is. Coordinates may be negative until the floorplan becomes a dungeon. */
typedef struct {
    const Prefab *prefab;
    Point origin;
} Pose;

/*
 * A link as straight runs: its points are the exit of one port, each bend, and the exit of the other. Its
 * tiles are those that a square brush of its width covers, with its middle on those runs.
 */
typedef struct {
    const Port *from, *to;
    LIST(Point) points;
} Route;

/* A pose for each room, and a route for each edge, in the edge's direction, with room for four points or
 * more. */
typedef struct {
    Pose *poses;
    Route *routes;
} Floorplan;

static inline Box pose_box(Pose pose)
{
    return (Box){pose.origin.x, pose.origin.y, pose.prefab->width, pose.prefab->height};
}

static inline Point pose_exit(Pose pose, const Port *port)
{
    return point_sum(pose.origin, port->exit);
}

/* The direction of a straight run. */
static inline Side run_heading(Point from, Point to)
{
    if (from.x == to.x) {
        return to.y < from.y ? NORTH : SOUTH;
    }
    return to.x < from.x ? WEST : EAST;
}

/* One box of the lead of a port whose exit is at this place. */
static inline Box lead_box(const Port *port, Point exit, int32_t i)
{
    Box box = port->lead.at[i];
    return (Box){box.x + exit.x - port->exit.x, box.y + exit.y - port->exit.y, box.width, box.height};
}

static inline int32_t link_width(const Port *from, const Port *to)
{
    return min32(from->width, to->width);
}

/* Whether a link of this width leaves some of a port's lead open to the outside of the room's box. */
static inline bool port_is_exposed(const Port *port, int32_t width)
{
    return port->width > width || port->is_at_corner;
}

static inline Box brush_box(Point middle, int32_t width)
{
    return (Box){middle.x - (width - 1) / 2, middle.y - (width - 1) / 2, width, width};
}

/* What a link's length has beyond the steps of its runs. It is measured along its top or left edge. */
static inline int32_t length_at_ports(const Port *from, const Port *to)
{
    int32_t to_edge = (link_width(from, to) - 1) / 2;
    Point corner = {-to_edge, -to_edge};
    int32_t detour = to_edge ? distance_towards(corner, from->side) + distance_towards(corner, to->side) : 0;
    return from->length + to->length - 1 + detour;
}

/* In tiles, from floor to floor. */
static inline int32_t route_length(const Route *route)
{
    int32_t length = length_at_ports(route->from, route->to);
    for (int32_t i = 1; i < route->points.count; i++) {
        length += steps_between(route->points.at[i - 1], route->points.at[i]);
    }
    return length;
}

/* Grows a box that holds a route's two rooms until it holds the route and its walls too. */
Box bounds_with_route(Box bounds, const Route *route);

Box floorplan_bounds(const Graph *graph, const Floorplan *floorplan);

#endif
