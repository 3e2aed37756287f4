/* What the two methods of the graph layout, the search and the construction, are given and give back. */
#ifndef LAYOUT_GRAPH_DRAWING_H
#define LAYOUT_GRAPH_DRAWING_H

#include "dungeon/layout/graph/blocks.h"
#include "dungeon/layout/graph/forms.h"

#include <stdlib.h>

typedef struct {
    Job *job;
    Rng *rng;
    const Graph *graph; /* connected, with its arcs in a planar order */
    Blocks blocks;
    const Choice *choices; /* for each room; every form has enough doors */
    int32_t min_length;
    int32_t max_length; /* or NONE */
} GraphBrief;

/* The longest link that is not worth shortening. */
static inline int32_t short_length(const GraphBrief *brief)
{
    enum { SHORT_SPAN = 6 };
    int32_t length = brief->min_length + SHORT_SPAN;
    return brief->max_length == NONE ? length : min32(length, brief->max_length);
}

/* Where a room is. Coordinates may be negative until the drawing becomes a dungeon. */
typedef struct {
    Form *form;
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
} Drawing;

static inline Box pose_box(Pose pose)
{
    return (Box){pose.origin.x, pose.origin.y, pose.form->width, pose.form->height};
}

static inline Point pose_exit(Pose pose, const Port *port)
{
    return point_sum(pose.origin, port->exit);
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point box_middle(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline int32_t steps_between(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The direction of a straight run. */
static inline Side run_heading(Point from, Point to)
{
    if (from.x == to.x) {
        return to.y < from.y ? NORTH : SOUTH;
    }
    return to.x < from.x ? WEST : EAST;
}

static inline Box run_box(Point a, Point b)
{
    return (Box){min32(a.x, b.x), min32(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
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
