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
} GraphConstraints;

/* The longest link that is not worth shortening. */
static inline int32_t short_length(const GraphConstraints *constraints)
{
    enum { SHORT_SPAN = 6 };
    int32_t length = constraints->min_length + SHORT_SPAN;
    return constraints->max_length == NONE ? length : min32(length, constraints->max_length);
}

/* Where a room is. Coordinates may be negative until the floorplan becomes a dungeon. */
typedef struct {
    Prefab *prefab;
    Point origin;
} Pose;

/* A link as straight runs: its points are the exit of one port, each bend, and the exit of the other. */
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

/* In tiles, from door to door. */
static inline int32_t route_length(const Route *route)
{
    int32_t length = route->from->length + route->to->length - 1;
    for (int32_t i = 1; i < route->points.count; i++) {
        length += steps_between(route->points.at[i - 1], route->points.at[i]);
    }
    return length;
}

#endif
