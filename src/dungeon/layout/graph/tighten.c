#include "dungeon/layout/graph/tighten.h"

#include "dungeon/layout/graph/route.h"

enum { TRIES_PER_VISIT = 12, TEMPERATURE = 12, NUDGE = 3, EXCESS_COST = 12 };

typedef struct {
    const GraphBrief *brief;
    Drawing *drawing;
    int32_t goal;
    Board board;  /* rooms own their boxes, and links their runs and leads, under ids after the rooms' */
    Route *trial; /* for each arc of the visited room */
    int32_t too_long;
    int64_t strain;
} Tightening;

/* Grows faster than the length, so that neighbours share what they cannot shed. */
static int64_t link_strain(const Tightening *tightening, int32_t length)
{
    int64_t excess = max32(length - tightening->goal, 0);
    return length + excess * EXCESS_COST + excess * excess;
}

static int32_t link_owner(const Tightening *tightening, int32_t edge)
{
    return tightening->brief->graph->node_count + edge;
}

/* Counts a link in, or with a sign of -1 out. */
static void count_link(Tightening *tightening, int32_t edge, int32_t sign)
{
    int32_t length = route_length(&tightening->drawing->routes[edge]);
    tightening->too_long += sign * (length > tightening->goal);
    tightening->strain += sign * link_strain(tightening, length);
}

static int32_t least_length(const Tightening *tightening, Box box, int32_t other)
{
    return max32(shortest_link(box, pose_box(tightening->drawing->poses[other])),
                 tightening->brief->min_length);
}

/* The room nudged, or beside one of its neighbours. With maxCorridor to meet, it may take another form. */
static Pose draw_pose(const Tightening *tightening, int32_t room)
{
    const GraphBrief *brief = tightening->brief;
    Pose pose = tightening->drawing->poses[room];
    Dice dice = {rng_word(brief->rng)};
    if (brief->max_length != NONE && dice_below(&dice, 3) == 0) {
        Point middle = box_middle(pose_box(pose));
        pose.form = choice_draw(&brief->choices[room], brief->rng);
        pose.origin = point_minus(middle, (Point){pose.form->width / 2, pose.form->height / 2});
    }
    int32_t degree = graph_degree(brief->graph, room);
    Box range = box_grown(run_box(pose.origin, pose.origin), dice_below(&dice, 4) ? NUDGE : 3 * NUDGE);
    if (dice_below(&dice, 2 * degree) == 0) {
        int32_t other = brief->graph->arcs[brief->graph->first[room] + dice_below(&dice, degree)].to;
        Box beside = pose_box(tightening->drawing->poses[other]);
        Point first = {beside.x - pose.form->width, beside.y - pose.form->height};
        range = box_grown(run_box(first, (Point){beside.x + beside.width, beside.y + beside.height}),
                          tightening->goal);
    }
    pose.origin.x = range.x + dice_below(&dice, range.width);
    pose.origin.y = range.y + dice_below(&dice, range.height);
    return pose;
}

/* Routes all of a room's links from a pose, within an allowance of strain. Leaves them on trial. */
static bool link_pose(Tightening *tightening, int32_t room, Pose pose, int64_t allowance)
{
    const Graph *graph = tightening->brief->graph;
    const Arc *arcs = &graph->arcs[graph->first[room]];
    int32_t degree = graph_degree(graph, room);
    Box box = pose_box(pose);
    job_spend(tightening->brief->job, 8 + 2 * degree);
    for (int32_t i = 0; i < degree; i++) {
        allowance -= link_strain(tightening, least_length(tightening, box, arcs[i].to));
    }
    if (allowance < 0 || !board_room_fits(&tightening->board, box)) {
        return false;
    }
    board_try_room(&tightening->board, room, box);
    for (int32_t i = 0; i < degree; i++) {
        Pose other = tightening->drawing->poses[arcs[i].to];
        Lengths lengths = {tightening->brief->min_length, least_length(tightening, box, arcs[i].to)};
        allowance += link_strain(tightening, lengths.high);
        while (link_strain(tightening, lengths.high + 1) <= allowance) {
            lengths.high++;
        }
        if (!route_find(&tightening->board, (End){room, pose, &pose.form->all},
                        (End){arcs[i].to, other, &other.form->all}, lengths, tightening->brief->rng,
                        &tightening->trial[i])) {
            return false;
        }
        board_try_route(&tightening->board, link_owner(tightening, arcs[i].edge), &tightening->trial[i]);
        allowance -= link_strain(tightening, route_length(&tightening->trial[i]));
    }
    return true;
}

static void accept(Tightening *tightening, int32_t room, Pose pose)
{
    const Graph *graph = tightening->brief->graph;
    tightening->drawing->poses[room] = pose;
    for (int32_t i = 0; i < graph_degree(graph, room); i++) {
        int32_t edge = graph->arcs[graph->first[room] + i].edge;
        Route *route = &tightening->drawing->routes[edge];
        Route old = *route;
        count_link(tightening, edge, -1);
        *route = tightening->trial[i];
        route->points.at =
            memcpy(old.points.at, route->points.at, sizeof(Point) * (size_t)route->points.count);
        if (graph->edges[edge].from != room) {
            route_reverse(route);
        }
        count_link(tightening, edge, 1);
    }
}

/* Takes a room and its links off the board, and returns the box of its neighbours and itself. */
static Box lift(Tightening *tightening, int32_t room)
{
    const Graph *graph = tightening->brief->graph;
    Box around = pose_box(tightening->drawing->poses[room]);
    board_remove(&tightening->board, room);
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        board_remove(&tightening->board, link_owner(tightening, graph->arcs[a].edge));
        around = box_union(around, pose_box(tightening->drawing->poses[graph->arcs[a].to]));
    }
    return around;
}

static void put_back(Tightening *tightening, int32_t room)
{
    const Graph *graph = tightening->brief->graph;
    board_try_room(&tightening->board, room, pose_box(tightening->drawing->poses[room]));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        int32_t edge = graph->arcs[a].edge;
        board_try_route(&tightening->board, link_owner(tightening, edge), &tightening->drawing->routes[edge]);
    }
    board_keep(&tightening->board);
}

static int64_t room_strain(const Tightening *tightening, int32_t room)
{
    const Graph *graph = tightening->brief->graph;
    int64_t strain = 0;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        strain += link_strain(tightening, route_length(&tightening->drawing->routes[graph->arcs[a].edge]));
    }
    return strain;
}

static void visit(Tightening *tightening, int32_t room)
{
    Rng *rng = tightening->brief->rng;
    Box own = pose_box(tightening->drawing->poses[room]);
    Box window =
        box_grown(lift(tightening, room), tightening->goal + max32(own.width, own.height) + 2 * NUDGE);
    board_look(&tightening->board, window);
    int64_t strain = room_strain(tightening, room);
    for (int32_t i = 0; i < TRIES_PER_VISIT; i++) {
        Pose pose = draw_pose(tightening, room);
        Box reached = box_grown(pose_box(pose), SHORT_ROUTE_OVERHANG);
        /* A worse pose is taken with a chance that halves with every TEMPERATURE of strain. */
        int32_t leeway = TEMPERATURE * bits_first(rng_word(rng) | UINT64_C(1) << 32) + TEMPERATURE / 2;
        bool in_view =
            box_contains(window, (Point){reached.x, reached.y})
            && box_contains(window, (Point){reached.x + reached.width, reached.y + reached.height});
        if (in_view && link_pose(tightening, room, pose, strain + leeway)) {
            accept(tightening, room, pose);
            strain = room_strain(tightening, room);
        }
        board_undo(&tightening->board);
    }
    put_back(tightening, room);
}

static Tightening set_up(const GraphBrief *brief, Drawing *drawing, int32_t goal)
{
    Job *job = brief->job;
    const Graph *graph = brief->graph;
    Tightening tightening = {.brief = brief, .drawing = drawing, .goal = goal};
    tightening.board = board_new(job, graph->node_count + graph->edge_count, brief->min_length == 1);
    tightening.trial = short_routes(job, graph->edge_count);
    for (int32_t room = 0; room < graph->node_count; room++) {
        board_try_room(&tightening.board, room, pose_box(drawing->poses[room]));
    }
    for (int32_t edge = 0; edge < graph->edge_count; edge++) {
        board_try_route(&tightening.board, link_owner(&tightening, edge), &drawing->routes[edge]);
        count_link(&tightening, edge, 1);
    }
    board_keep(&tightening.board);
    return tightening;
}

bool tighten_drawing(const GraphBrief *brief, Drawing *drawing, int32_t goal, int32_t patience,
                     int32_t *moves)
{
    ArenaMark mark = job_mark(brief->job);
    Tightening tightening = set_up(brief, drawing, goal);
    int64_t least_strain = tightening.strain;
    for (int32_t idle = 0; tightening.too_long > 0 && idle<patience && * moves> 0; idle++) {
        for (int32_t room = 0; room < brief->graph->node_count && tightening.too_long > 0; room++) {
            visit(&tightening, room);
        }
        *moves -= brief->graph->node_count;
        if (tightening.strain < least_strain - least_strain / 32) {
            least_strain = tightening.strain;
            idle = 0;
        }
    }
    job_release(brief->job, mark);
    return tightening.too_long == 0;
}
