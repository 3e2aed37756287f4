#include "dungeon/layout/graph/tension.h"

enum { TRIES_PER_VISIT = 12, NUDGE = 3, FAR_NUDGE = 9, FAR_NUDGE_ODDS = 4, NEW_FORM_ODDS = 3 };

enum { FARTHEST_REACHES = 10 };

enum { TILE_STRAIN = 2, LONG_LINK_STRAIN = 80, EXCESS_STRAIN = 24 };

/*
 * A step at the goal keeps long links few. Beyond it the strain grows faster than the length, so that the
 * long ones share what they cannot shed.
 */
static int64_t length_strain(const Tension *tension, int32_t edge, int32_t length)
{
    int64_t excess = max32(length - tension->regime.goal, 0);
    int64_t beyond = LONG_LINK_STRAIN + excess * (EXCESS_STRAIN + tension->urgency[edge] + excess);
    return TILE_STRAIN * length + (excess > 0 ? beyond : 0);
}

static int64_t route_strain(const Tension *tension, int32_t edge, const Route *route)
{
    return length_strain(tension, edge, route_length(route))
           + tension->regime.bend_strain * (route->points.count - 2);
}

static int64_t room_strain(const Tension *tension, int32_t room)
{
    const Graph *graph = tension->brief->graph;
    int64_t strain = 0;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t edge = graph->arcs[a].edge;
        strain += route_strain(tension, edge, &tension->drawing->routes[edge]);
    }
    return strain;
}

static int32_t link_owner(const Tension *tension, int32_t edge)
{
    return tension->brief->graph->node_count + edge;
}

static int32_t least_length(const Tension *tension, Box box, int32_t other)
{
    return max32(shortest_link(box, pose_box(tension->drawing->poses[other])), tension->brief->min_length);
}

/* Moves a pose to where one of its doors faces one of a neighbour's. */
static Pose facing_neighbour(const Tension *tension, int32_t room, Pose pose)
{
    const GraphBrief *brief = tension->brief;
    Dice dice = {rng_word(brief->rng)};
    int32_t arc = brief->graph->first[room] + dice_below(&dice, graph_degree(brief->graph, room));
    Pose other = tension->drawing->poses[brief->graph->arcs[arc].to];
    const Port *from = &other.form->all.at[dice_below(&dice, ports_count(&other.form->all))];
    const Ports *own = &pose.form->all;
    Side side = side_opposite(from->side);
    if (ports_on_side(own, side) > 0) {
        const Port *to = &own->at[own->first[side] + dice_below(&dice, ports_on_side(own, side))];
        int32_t length = brief->min_length + dice_below(&dice, tension->regime.goal - brief->min_length + 1);
        Point exit = point_moved(pose_exit(other, from), from->side, length + 1 - from->length - to->length);
        pose.origin = point_minus(exit, to->exit);
    }
    return pose;
}

/* The room nudged or, the likelier the fewer links hold it, put beside a neighbour. */
static Pose draw_pose(const Tension *tension, int32_t room)
{
    const GraphBrief *brief = tension->brief;
    Pose pose = tension->drawing->poses[room];
    Dice dice = {rng_word(brief->rng)};
    if (tension->regime.may_change_forms && dice_below(&dice, NEW_FORM_ODDS) == 0) {
        Point middle = box_middle(pose_box(pose));
        pose.form = choice_draw(&brief->choices[room], brief->rng);
        pose.origin = point_minus(middle, (Point){pose.form->width / 2, pose.form->height / 2});
    }
    if (dice_below(&dice, graph_degree(brief->graph, room) + 1) == 0) {
        return facing_neighbour(tension, room, pose);
    }
    int32_t reach = dice_below(&dice, FAR_NUDGE_ODDS) == 0 ? FAR_NUDGE : NUDGE;
    pose.origin.x += dice_below(&dice, 2 * reach + 1) - reach;
    pose.origin.y += dice_below(&dice, 2 * reach + 1) - reach;
    return pose;
}

/* The lengths, from the least that the link can have, that add no more than `allowance` to its strain. */
static Lengths affordable_lengths(const Tension *tension, int32_t edge, int32_t least, int64_t allowance)
{
    int64_t most_strain = length_strain(tension, edge, least) + allowance;
    int32_t high = least;
    for (int32_t step = 64; step > 0; step /= 2) {
        high += length_strain(tension, edge, high + step) <= most_strain ? step : 0;
    }
    return (Lengths){tension->brief->min_length, min32(high, tension->regime.limit)};
}

/* Routes all of a room's links from a pose, within an allowance of strain. Leaves them on trial. */
static bool link_pose(Tension *tension, int32_t room, Pose pose, int64_t allowance)
{
    const Graph *graph = tension->brief->graph;
    const Arc *arcs = &graph->arcs[graph->first[room]];
    int32_t degree = graph_degree(graph, room);
    Box box = pose_box(pose);
    job_spend(tension->brief->job, 12 + 4 * degree);
    for (int32_t i = 0; i < degree; i++) {
        allowance -= length_strain(tension, arcs[i].edge, least_length(tension, box, arcs[i].to));
    }
    if (allowance < 0 || !board_room_fits(&tension->board, box)) {
        return false;
    }
    board_try_room(&tension->board, room, box);
    for (int32_t i = 0; i < degree && allowance >= 0; i++) {
        int32_t edge = arcs[i].edge;
        Pose other = tension->drawing->poses[arcs[i].to];
        int32_t least = least_length(tension, box, arcs[i].to);
        if (!route_find(&tension->board, (End){room, pose, &pose.form->all},
                        (End){arcs[i].to, other, &other.form->all},
                        affordable_lengths(tension, edge, least, allowance), tension->brief->rng,
                        &tension->trial[i])) {
            return false;
        }
        board_try_route(&tension->board, link_owner(tension, edge), &tension->trial[i]);
        allowance -= route_strain(tension, edge, &tension->trial[i]) - length_strain(tension, edge, least);
    }
    return allowance >= 0;
}

static void accept(Tension *tension, int32_t room, Pose pose)
{
    const Graph *graph = tension->brief->graph;
    tension->drawing->poses[room] = pose;
    for (int32_t i = 0; i < graph_degree(graph, room); i++) {
        int32_t edge = graph->arcs[graph->first[room] + i].edge;
        Route *route = &tension->drawing->routes[edge];
        Point *points = route->points.at;
        *route = tension->trial[i];
        route->points.at = memcpy(points, route->points.at, sizeof *points * (size_t)route->points.count);
        if (graph->edges[edge].from != room) {
            route_reverse(route);
        }
        tension->lengths[edge] = route_length(route);
    }
}

/* Takes a room and its links off the board, and returns the box of its neighbours and itself. */
static Box lift(Tension *tension, int32_t room)
{
    const Graph *graph = tension->brief->graph;
    Box around = pose_box(tension->drawing->poses[room]);
    board_remove(&tension->board, room);
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        board_remove(&tension->board, link_owner(tension, graph->arcs[a].edge));
        around = box_union(around, pose_box(tension->drawing->poses[graph->arcs[a].to]));
    }
    return around;
}

static void put_back(Tension *tension, int32_t room)
{
    const Graph *graph = tension->brief->graph;
    board_try_room(&tension->board, room, pose_box(tension->drawing->poses[room]));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t edge = graph->arcs[a].edge;
        board_try_route(&tension->board, link_owner(tension, edge), &tension->drawing->routes[edge]);
    }
    board_keep(&tension->board);
}

static bool is_in_view(Box window, Pose pose)
{
    Box reached = box_grown(pose_box(pose), SHORT_ROUTE_OVERHANG);
    return box_contains(window, (Point){reached.x, reached.y})
           && box_contains(window, (Point){reached.x + reached.width, reached.y + reached.height});
}

/* Moving one room does little for a link that spans the map, and would have to look at all that it passes. */
static bool is_held_from_afar(const Tension *tension, int32_t room, int32_t reach)
{
    const Graph *graph = tension->brief->graph;
    bool held = false;
    job_spend(tension->brief->job, graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        held |= tension->lengths[graph->arcs[a].edge] > FARTHEST_REACHES * reach;
    }
    return held;
}

void tension_visit(Tension *tension, int32_t room)
{
    const Regime *regime = &tension->regime;
    Box own = pose_box(tension->drawing->poses[room]);
    int32_t reach = regime->goal + max32(own.width, own.height) + SHORT_ROUTE_OVERHANG;
    if (is_held_from_afar(tension, room, reach)) {
        return;
    }
    Box window = box_grown(lift(tension, room), reach);
    board_look(&tension->board, window);
    int64_t strain = room_strain(tension, room);
    for (int32_t i = 0; i < TRIES_PER_VISIT; i++) {
        Pose pose = draw_pose(tension, room);
        int32_t halvings = bits_first(rng_word(tension->brief->rng) | UINT64_C(1) << 32);
        int32_t leeway = regime->temperature * halvings + regime->temperature / 2;
        if (is_in_view(window, pose) && link_pose(tension, room, pose, strain + leeway)) {
            accept(tension, room, pose);
            strain = room_strain(tension, room);
        }
        board_undo(&tension->board);
    }
    put_back(tension, room);
}

Tension tension_new(const GraphBrief *brief, Drawing *drawing)
{
    Job *job = brief->job;
    const Graph *graph = brief->graph;
    Tension tension = {.brief = brief, .drawing = drawing};
    tension.board = board_new(job, graph->node_count + graph->edge_count, brief->min_length == 1);
    tension.trial = short_routes(job, graph->edge_count);
    tension.lengths = JOB_ARRAY(job, int32_t, graph->edge_count);
    tension.urgency = JOB_ZEROED(job, int32_t, graph->edge_count);
    for (int32_t room = 0; room < graph->node_count; room++) {
        board_try_room(&tension.board, room, pose_box(drawing->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        board_try_route(&tension.board, link_owner(&tension, edge), &drawing->routes[edge]);
        tension.lengths[edge] = route_length(&drawing->routes[edge]);
    }
    board_keep(&tension.board);
    return tension;
}
