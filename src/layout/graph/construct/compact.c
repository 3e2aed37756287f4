/*
 * Compaction, along one axis at a time. Rooms, and the runs that lie across the axis, slide; the other runs
 * stretch. The shortest total length that keeps everything apart is a linear program, whose dual is a flow.
 *
 * All of this is written for sliding along x. For y, every point and box is flipped about the diagonal.
 */
#include "base/heap.h"
#include "base/sets.h"
#include "layout/graph/construct/construct.h"
#include "layout/graph/construct/flow.h"

enum { MOST_ROUNDS = 8, FLOW_REACH = 400, LENGTH_PULL = 2, JOG_PULL = 5, CLEARANCE = 2 };

/* A room, or an upright run. Its box takes in one more row below, so that diagonal neighbours share a row. */
typedef struct {
    Box box;
    int32_t slider;
    int32_t route, run; /* NONE for a room */
} Solid;

/* Slider n is room n with the runs that leave it upright; the other runs have one each. Prices are shifts. */
typedef struct {
    const GraphConstraints *constraints;
    Floorplan *floorplan;
    bool flipped;
    int32_t *groups;  /* for each room, the first of the rooms that straight upright links tie it to */
    int32_t *sliders; /* for each point of each route */
    int32_t slider_count;
    LIST(Solid) solids;
    Network network;
} Pass;

static Point flip(const Pass *pass, Point point)
{
    return pass->flipped ? (Point){point.y, point.x} : point;
}

static Point route_point(const Pass *pass, const Route *route, int32_t i)
{
    return flip(pass, route->points.at[i]);
}

static bool is_upright_run(const Pass *pass, const Route *route, int32_t run)
{
    return route_point(pass, route, run).x == route_point(pass, route, run + 1).x;
}

/* Drops the points that are no bends. */
static void straighten(Route *route)
{
    Point *points = route->points.at;
    int32_t count = 1;
    for (int32_t i = 1; i < route->points.count; i++) {
        if (count > 1 && (points[count - 2].x == points[i].x || points[count - 2].y == points[i].y)) {
            count--;
        }
        if (!point_equal(points[count - 1], points[i])) {
            points[count++] = points[i];
        }
    }
    route->points.count = count;
}

static void add_rooms(Pass *pass)
{
    const Graph *graph = pass->constraints->graph;
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        const Route *route = &pass->floorplan->routes[edge];
        if (route->points.count == 2 && is_upright_run(pass, route, 0)) {
            set_join(pass->groups, graph->edges[edge].from, graph->edges[edge].to);
        }
    }
    for (int32_t room = 0; room < graph->node_count; room++) {
        Pose pose = pass->floorplan->poses[room];
        Point origin = flip(pass, pose.origin);
        Point size = flip(pass, (Point){pose.prefab->width, pose.prefab->height});
        pass->solids.at[pass->solids.count++] =
            (Solid){{origin.x, origin.y, size.x, size.y + 1}, set_root(pass->groups, room), NONE, NONE};
    }
    pass->slider_count = graph->node_count;
}

static void add_runs(Pass *pass, int32_t edge, int32_t *sliders)
{
    const Route *route = &pass->floorplan->routes[edge];
    int32_t last = route->points.count - 1;
    int32_t width = link_width(route->from, route->to);
    sliders[0] = set_root(pass->groups, pass->constraints->graph->edges[edge].from);
    sliders[last] = set_root(pass->groups, pass->constraints->graph->edges[edge].to);
    for (int32_t run = 0; run < last; run++) {
        if (!is_upright_run(pass, route, run)) {
            continue;
        }
        int32_t slider = run == 0 ? sliders[0] : run + 1 == last ? sliders[last] : pass->slider_count++;
        sliders[run] = sliders[run + 1] = slider;
        /* The tiles next to a room are left to the room's own solid. */
        Point from = route_point(pass, route, run);
        Point to = route_point(pass, route, run + 1);
        bool room_above = from.y < to.y ? run == 0 : run + 1 == last;
        bool room_below = from.y < to.y ? run + 1 == last : run == 0;
        int32_t top = min32(from.y, to.y) + (room_above ? CLEARANCE : -((width - 1) / 2));
        int32_t bottom = max32(from.y, to.y) + (room_below ? -CLEARANCE : width / 2);
        Box box = {brush_box(from, width).x, top, width, bottom - top + 2};
        pass->solids.at[pass->solids.count++] = (Solid){box, slider, edge, run};
    }
}

/* The right slider may come at most `slack` tiles nearer to the left one. Returns the pipe, or NONE. */
static int32_t limit_approach(Pass *pass, int32_t left, int32_t right, int32_t slack)
{
    return left == right ? NONE
                         : network_add_pipe(&pass->network, right, left, FLOW_UNLIMITED, max32(slack, 0));
}

/* A run between two that head the same way can shrink to nothing. */
static bool is_jog(const Route *route, int32_t run)
{
    const Point *at = &route->points.at[run];
    return run > 0 && run + 2 < route->points.count
           && run_heading(at[-1], at[0]) == run_heading(at[1], at[2]);
}

/* The steps that a run needs, to keep a wall between the runs or rooms at its ends. */
static int32_t least_steps(const Route *route, int32_t run)
{
    int32_t width = link_width(route->from, route->to);
    int32_t rooms = (run == 0) + (run + 2 == route->points.count);
    return is_jog(route, run) ? 0 : CLEARANCE + (rooms == 0 ? width - 1 : rooms == 1 ? width / 2 : 0);
}

/* Each level run pulls its ends together, as far as the link's least length allows. */
static void add_pulls(Pass *pass, const Route *route, const int32_t *sliders)
{
    int32_t spare = route_length(route) - pass->constraints->min_length;
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t run = 0; run + 1 < route->points.count; run++) {
            bool jog = is_jog(route, run);
            if (is_upright_run(pass, route, run) || jog != (round == 0)) {
                continue;
            }
            int32_t width = route_point(pass, route, run + 1).x - route_point(pass, route, run).x;
            int32_t left = sliders[run + (width < 0)];
            int32_t right = sliders[run + (width > 0)];
            int32_t slack = min32(spare, abs(width) - least_steps(route, run));
            int32_t pull = jog ? JOG_PULL : LENGTH_PULL;
            int32_t pipe = limit_approach(pass, left, right, slack);
            spare -= slack;
            pass->network.excess[right] += pull;
            pass->network.excess[left] -= pull;
            if (pipe != NONE && slack == 0) {
                network_send(&pass->network, pipe, pull);
            }
        }
    }
}

static void keep_clear(Pass *pass, const Solid *left, const Solid *right)
{
    bool joined = left->route != NONE && left->route == right->route && abs(left->run - right->run) == 2;
    if (!joined) {
        int32_t distance = right->box.x - (left->box.x + left->box.width - 1);
        limit_approach(pass, left->slider, right->slider, distance - CLEARANCE);
    }
}

/* Sweeps from the left, and keeps each solid clear of those that it can see there. */
static void add_clearances(Pass *pass)
{
    Job *job = pass->constraints->job;
    Heap from_left = heap_new(job, pass->solids.count);
    Box bounds = pass->solids.at[0].box;
    for (int32_t i = 0; i < pass->solids.count; i++) {
        heap_push(&from_left, pass->solids.at[i].box.x, i);
        bounds = box_union(bounds, pass->solids.at[i].box);
    }
    int32_t *nearest = job_nones(job, (size_t)bounds.height);
    while (from_left.count > 0) {
        int32_t solid = heap_pop(&from_left);
        Box box = pass->solids.at[solid].box;
        job_spend(job, 24 + box.height / 4);
        for (int32_t row = box.y - bounds.y, seen = NONE; row < box.y - bounds.y + box.height; row++) {
            if (nearest[row] != seen && nearest[row] != NONE) {
                keep_clear(pass, &pass->solids.at[nearest[row]], &pass->solids.at[solid]);
            }
            seen = nearest[row];
            nearest[row] = solid;
        }
    }
}

static void apply_shifts(Pass *pass)
{
    const Graph *graph = pass->constraints->graph;
    const int32_t *shifts = pass->network.price;
    const int32_t *slider = pass->sliders;
    for (int32_t room = 0; room < graph->node_count; room++) {
        Point *origin = &pass->floorplan->poses[room].origin;
        *origin = point_sum(*origin, flip(pass, (Point){shifts[set_root(pass->groups, room)], 0}));
    }
    for (Route *route = pass->floorplan->routes; route < pass->floorplan->routes + graph->edge_count;
         route++) {
        for (int32_t i = 0; i < route->points.count; i++) {
            route->points.at[i] = point_sum(route->points.at[i], flip(pass, (Point){shifts[*slider++], 0}));
        }
        straighten(route);
    }
}

static void slide(const GraphConstraints *constraints, Floorplan *floorplan, bool flipped)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    ArenaMark mark = job_mark(job);
    int32_t points = 0;
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        points += floorplan->routes[edge].points.count;
    }
    job_spend(job, 16 * (int64_t)points);
    Pass pass = {.constraints = constraints, .floorplan = floorplan, .flipped = flipped};
    pass.groups = job_nones(job, (size_t)graph->node_count);
    pass.sliders = JOB_ARRAY(job, int32_t, points);
    pass.solids.at = JOB_ARRAY(job, Solid, graph->node_count + points / 2);
    add_rooms(&pass);
    for (int32_t edge = 0, first = 0; edge < graph->edge_count;
         first += floorplan->routes[edge++].points.count) {
        add_runs(&pass, edge, &pass.sliders[first]);
    }
    /* A solid makes at most two new stretches of the sweep's front, and each is hidden only once. */
    pass.network = network_new(job, pass.slider_count, points + 4 * pass.solids.count);
    for (int32_t edge = 0, first = 0; edge < graph->edge_count;
         first += floorplan->routes[edge++].points.count) {
        add_pulls(&pass, &floorplan->routes[edge], &pass.sliders[first]);
    }
    add_clearances(&pass);
    network_balance(&pass.network, FLOW_REACH);
    apply_shifts(&pass);
    job_release(job, mark);
}

static int64_t total_length(const GraphConstraints *constraints, const Floorplan *floorplan)
{
    int64_t total = 0;
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        total += route_length(&floorplan->routes[edge]);
    }
    return total;
}

void compact_floorplan(const GraphConstraints *constraints, Floorplan *floorplan)
{
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        straighten(&floorplan->routes[edge]);
    }
    int64_t length = total_length(constraints, floorplan);
    for (int32_t round = 0; round < MOST_ROUNDS; round++) {
        int64_t before = length;
        slide(constraints, floorplan, false);
        slide(constraints, floorplan, true);
        length = total_length(constraints, floorplan);
        if (before - length <= before / 64) {
            break;
        }
    }
}
