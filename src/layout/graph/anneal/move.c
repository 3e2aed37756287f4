#include "layout/graph/anneal/move.h"

enum { TRIES_PER_VISIT = 12, NUDGE = 3, FAR_NUDGE = 9, FAR_NUDGE_ODDS = 4, NEW_PREFAB_ODDS = 3 };

enum { FARTHEST_REACHES = 10 };

enum { TILE_STRAIN = 2, LONG_LINK_STRAIN = 80, EXCESS_STRAIN = 24 };

/*
 * A step at the goal keeps long links few. Beyond it the strain grows faster than the length, so that the
 * long ones share what they cannot shed.
 */
static int64_t length_strain(const Annealer *annealer, int32_t edge, int32_t length)
{
    int64_t excess = max32(length - annealer->schedule.goal, 0);
    int64_t beyond = LONG_LINK_STRAIN + excess * (EXCESS_STRAIN + annealer->urgency[edge] + excess);
    return TILE_STRAIN * length + (excess > 0 ? beyond : 0);
}

static int64_t route_strain(const Annealer *annealer, int32_t edge, const Route *route)
{
    return length_strain(annealer, edge, route_length(route))
           + annealer->schedule.bend_strain * (route->points.count - 2);
}

static int64_t room_strain(const Annealer *annealer, int32_t room)
{
    const Graph *graph = annealer->constraints->graph;
    int64_t strain = 0;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t edge = graph->arcs[a].edge;
        strain += route_strain(annealer, edge, &annealer->floorplan->routes[edge]);
    }
    return strain;
}

static int32_t link_owner(const Annealer *annealer, int32_t edge)
{
    return annealer->constraints->graph->node_count + edge;
}

static int32_t least_length(const Annealer *annealer, Box box, int32_t other)
{
    return max32(shortest_link(box, pose_box(annealer->floorplan->poses[other])),
                 annealer->constraints->min_length);
}

/* Moves a pose to where one of its doors faces one of a neighbour's. */
static Pose facing_neighbour(const Annealer *annealer, int32_t room, Pose pose)
{
    const GraphConstraints *constraints = annealer->constraints;
    Dice dice = {rng_word(constraints->rng)};
    int32_t arc = constraints->graph->first[room] + dice_below(&dice, graph_degree(constraints->graph, room));
    Pose other = annealer->floorplan->poses[constraints->graph->arcs[arc].to];
    const Port *from = &other.prefab->all.at[dice_below(&dice, ports_count(&other.prefab->all))];
    const Ports *own = &pose.prefab->all;
    Side side = side_opposite(from->side);
    if (ports_on_side(own, side) > 0) {
        const Port *to = &own->at[own->first[side] + dice_below(&dice, ports_on_side(own, side))];
        int32_t length = constraints->min_length
                         + dice_below(&dice, annealer->schedule.goal - constraints->min_length + 1);
        Point exit = point_moved(pose_exit(other, from), from->side, length + 1 - from->length - to->length);
        pose.origin = point_minus(exit, to->exit);
    }
    return pose;
}

/* The room nudged or, the likelier the fewer links hold it, put beside a neighbour. */
static Pose draw_pose(const Annealer *annealer, int32_t room)
{
    const GraphConstraints *constraints = annealer->constraints;
    Pose pose = annealer->floorplan->poses[room];
    Dice dice = {rng_word(constraints->rng)};
    if (annealer->schedule.may_change_prefabs && dice_below(&dice, NEW_PREFAB_ODDS) == 0) {
        Point middle = box_middle(pose_box(pose));
        pose.prefab = pool_draw(&constraints->pools[room], constraints->rng);
        pose.origin = point_minus(middle, (Point){pose.prefab->width / 2, pose.prefab->height / 2});
    }
    if (dice_below(&dice, graph_degree(constraints->graph, room) + 1) == 0) {
        return facing_neighbour(annealer, room, pose);
    }
    int32_t reach = dice_below(&dice, FAR_NUDGE_ODDS) == 0 ? FAR_NUDGE : NUDGE;
    pose.origin.x += dice_below(&dice, 2 * reach + 1) - reach;
    pose.origin.y += dice_below(&dice, 2 * reach + 1) - reach;
    return pose;
}

/* The lengths, from the least that the link can have, that add no more than `allowance` to its strain. */
static Lengths affordable_lengths(const Annealer *annealer, int32_t edge, int32_t least, int64_t allowance)
{
    int64_t most_strain = length_strain(annealer, edge, least) + allowance;
    int32_t high = least;
    for (int32_t step = 64; step > 0; step /= 2) {
        high += length_strain(annealer, edge, high + step) <= most_strain ? step : 0;
    }
    return (Lengths){annealer->constraints->min_length, min32(high, annealer->schedule.limit)};
}

/* Routes all of a room's links from a pose, within an allowance of strain. Leaves them on trial. */
static bool link_pose(Annealer *annealer, int32_t room, Pose pose, int64_t allowance)
{
    const Graph *graph = annealer->constraints->graph;
    const Arc *arcs = &graph->arcs[graph->first[room]];
    int32_t degree = graph_degree(graph, room);
    Box box = pose_box(pose);
    job_spend(annealer->constraints->job, 12 + 4 * degree);
    for (int32_t i = 0; i < degree; i++) {
        allowance -= length_strain(annealer, arcs[i].edge, least_length(annealer, box, arcs[i].to));
    }
    if (allowance < 0 || !board_room_fits(&annealer->board, box)) {
        return false;
    }
    board_try_room(&annealer->board, room, box);
    for (int32_t i = 0; i < degree && allowance >= 0; i++) {
        int32_t edge = arcs[i].edge;
        Pose other = annealer->floorplan->poses[arcs[i].to];
        int32_t least = least_length(annealer, box, arcs[i].to);
        if (!route_find(&annealer->board, (End){room, pose, &pose.prefab->all},
                        (End){arcs[i].to, other, &other.prefab->all},
                        affordable_lengths(annealer, edge, least, allowance), annealer->constraints->rng,
                        &annealer->trial[i])) {
            return false;
        }
        board_try_route(&annealer->board, link_owner(annealer, edge), &annealer->trial[i]);
        allowance -= route_strain(annealer, edge, &annealer->trial[i]) - length_strain(annealer, edge, least);
    }
    return allowance >= 0;
}

static void accept(Annealer *annealer, int32_t room, Pose pose)
{
    const Graph *graph = annealer->constraints->graph;
    annealer->floorplan->poses[room] = pose;
    for (int32_t i = 0; i < graph_degree(graph, room); i++) {
        int32_t edge = graph->arcs[graph->first[room] + i].edge;
        Route *route = &annealer->floorplan->routes[edge];
        Point *points = route->points.at;
        *route = annealer->trial[i];
        route->points.at = memcpy(points, route->points.at, sizeof *points * (size_t)route->points.count);
        if (graph->edges[edge].from != room) {
            route_reverse(route);
        }
        annealer->lengths[edge] = route_length(route);
    }
}

/* Takes a room and its links off the board, and returns the box of its neighbours and itself. */
static Box lift(Annealer *annealer, int32_t room)
{
    const Graph *graph = annealer->constraints->graph;
    Box around = pose_box(annealer->floorplan->poses[room]);
    board_remove(&annealer->board, room);
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        board_remove(&annealer->board, link_owner(annealer, graph->arcs[a].edge));
        around = box_union(around, pose_box(annealer->floorplan->poses[graph->arcs[a].to]));
    }
    return around;
}

static void put_back(Annealer *annealer, int32_t room)
{
    const Graph *graph = annealer->constraints->graph;
    board_try_room(&annealer->board, room, pose_box(annealer->floorplan->poses[room]));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t edge = graph->arcs[a].edge;
        board_try_route(&annealer->board, link_owner(annealer, edge), &annealer->floorplan->routes[edge]);
    }
    board_keep(&annealer->board);
}

static bool is_in_view(Box window, Pose pose, int32_t overhang)
{
    Box reached = box_grown(pose_box(pose), overhang);
    return box_contains(window, (Point){reached.x, reached.y})
           && box_contains(window, (Point){reached.x + reached.width, reached.y + reached.height});
}

/* Moving one room does little for a link that spans the map, and would have to look at all that it passes. */
static bool is_held_from_afar(const Annealer *annealer, int32_t room, int32_t reach)
{
    const Graph *graph = annealer->constraints->graph;
    bool held = false;
    job_spend(annealer->constraints->job, graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        held |= annealer->lengths[graph->arcs[a].edge] > FARTHEST_REACHES * reach;
    }
    return held;
}

void annealer_visit(Annealer *annealer, int32_t room)
{
    const Schedule *schedule = &annealer->schedule;
    Box own = pose_box(annealer->floorplan->poses[room]);
    int32_t overhang = short_route_overhang(annealer->constraints);
    int32_t reach = schedule->goal + max32(own.width, own.height) + overhang;
    if (is_held_from_afar(annealer, room, reach)) {
        return;
    }
    Box window = box_grown(lift(annealer, room), reach);
    board_look(&annealer->board, window);
    int64_t strain = room_strain(annealer, room);
    for (int32_t i = 0; i < TRIES_PER_VISIT; i++) {
        Pose pose = draw_pose(annealer, room);
        int32_t halvings = bits_first(rng_word(annealer->constraints->rng) | UINT64_C(1) << 32);
        int32_t leeway = schedule->temperature * halvings + schedule->temperature / 2;
        if (is_in_view(window, pose, overhang) && link_pose(annealer, room, pose, strain + leeway)) {
            accept(annealer, room, pose);
            strain = room_strain(annealer, room);
        }
        board_undo(&annealer->board);
    }
    put_back(annealer, room);
}

Annealer annealer_new(const GraphConstraints *constraints, Floorplan *floorplan)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    Annealer annealer = {.constraints = constraints, .floorplan = floorplan};
    annealer.board = board_new(job, graph->node_count + graph->edge_count, constraints->shares_walls);
    annealer.trial = short_routes(job, graph->edge_count);
    annealer.lengths = JOB_ARRAY(job, int32_t, graph->edge_count);
    annealer.urgency = JOB_ZEROED(job, int32_t, graph->edge_count);
    for (int32_t room = 0; room < graph->node_count; room++) {
        board_try_room(&annealer.board, room, pose_box(floorplan->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        board_try_route(&annealer.board, link_owner(&annealer, edge), &floorplan->routes[edge]);
        annealer.lengths[edge] = route_length(&floorplan->routes[edge]);
    }
    board_keep(&annealer.board);
    return annealer;
}
