#include "layout/graph/floorplan.h"

static Box bounds_with_lead(Box bounds, const Port *port, Point exit, int32_t width)
{
    return port_is_exposed(port, width) ? box_union(bounds, box_grown(lead_box(port, exit, 0), 1)) : bounds;
}

Box bounds_with_route(Box bounds, const Route *route)
{
    int32_t width = link_width(route->from, route->to);
    int32_t last = route->points.count - 1;
    for (int32_t bend = 1; bend < last; bend++) {
        bounds = box_union(bounds, box_grown(brush_box(route->points.at[bend], width), 1));
    }
    bounds = bounds_with_lead(bounds, route->from, route->points.at[0], width);
    return bounds_with_lead(bounds, route->to, route->points.at[last], width);
}

Box floorplan_bounds(const Graph *graph, const Floorplan *floorplan)
{
    Box bounds = pose_box(floorplan->poses[0]);
    for (int32_t room = 1; room < graph->node_count; room++) {
        bounds = box_union(bounds, pose_box(floorplan->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        bounds = bounds_with_route(bounds, &floorplan->routes[edge]);
    }
    return bounds;
}
