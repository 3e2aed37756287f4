#include "dungeon/layout/graph/place.h"

#include "dungeon/layout/graph/aim.h"

enum { USUAL_SPAN = 3, COOL_SPAN = 6 };
#define BATCH (8)
#define MOST_BATCHES (4)
#define CLOSING_BATCHES (8)

typedef struct {
    Pose pose;
    const Port *from, *to; /* of the anchor, and of the room */
    int32_t cost;
} Candidate;

typedef struct {
    Draft *draft;
    int32_t room;
    const Turn *turn;
    End anchor;
    Aim aim;
    Lengths lengths; /* that its links may have */
    int32_t span;    /* how much longer than the least its link to the anchor is drawn */
    bool closes;     /* whether it has placed neighbours besides the anchor */
} Move;

static End end_of(const Draft *draft, int32_t room, Pose pose)
{
    return (End){room, pose, form_ports(pose.form, graph_degree(draft->brief->graph, room))};
}

/* Doors near the middle of a side are likelier, unless the room has had trouble. */
static const Port *draw_port(const Ports *ports, Side side, bool anywhere, Dice *dice)
{
    int32_t count = ports_on_side(ports, side);
    if (count == 0) {
        return &ports->at[dice_below(dice, ports_count(ports))];
    }
    int32_t first = dice_below(dice, count);
    int32_t second = anywhere ? first : dice_below(dice, count);
    return &ports->at[ports->first[side] + (first + second + dice_below(dice, 2)) / 2];
}

/* From the exit of one port to that of the other, by a route that takes this many steps. */
static Point draw_offset(const Port *from, const Port *to, int32_t steps, Dice *dice)
{
    Point offset = {0, 0};
    if (to->side == side_opposite(from->side)) {
        return point_moved(offset, from->side, steps);
    }
    if (to->side == from->side) {
        return point_moved(offset, side_turned(from->side, 1 + 2 * dice_below(dice, 2)), steps - 2);
    }
    int32_t first_run = 1 + dice_below(dice, max32(steps - 1, 1));
    return point_moved(point_moved(offset, from->side, first_run), to->side, first_run - steps);
}

static Candidate draw_candidate(const Move *move, Form *form, bool eager)
{
    const Draft *draft = move->draft;
    Dice dice = {rng_word(draft->brief->rng)};
    Side side = aim_side(&move->aim, &dice);
    bool bent = eager && dice_below(&dice, 4) == 0;
    Side entry = side_turned(side, bent ? 1 + 2 * dice_below(&dice, 2) : 2);
    const Port *from = draw_port(move->anchor.ports, side, eager, &dice);
    const Ports *own = form_ports(form, graph_degree(draft->brief->graph, move->room));
    const Port *to = draw_port(own, from->side == side ? entry : side_opposite(from->side), eager, &dice);

    bool straight = to->side == side_opposite(from->side);
    int32_t leads = from->length + to->length - 1;
    int32_t least = max32(move->lengths.low, leads + !draft->board.shared_walls);
    int32_t most = straight ? min32(least + move->span, move->lengths.high) : move->lengths.high;
    int32_t length = least + dice_below(&dice, max32(most - least, 0) + 1);
    Point exit = point_sum(pose_exit(move->anchor.pose, from), draw_offset(from, to, length - leads, &dice));
    return (Candidate){
        {form, point_minus(exit, to->exit)}, from, to, (length - least) * (2) + (straight ? 0 : 8)};
}

/* Whether every placed neighbour is near enough for a link. */
static bool reaches_neighbours(const Move *move, Box box)
{
    const Draft *draft = move->draft;
    const Graph *graph = draft->brief->graph;
    for (int32_t a = graph->first[move->room]; a < graph->first[move->room + 1]; a++) {
        int32_t other = graph->arcs[a].to;
        if (is_placed(draft, other)) {
            Point gaps = box_gaps(box, pose_box(draft->drawing.poses[other]));
            if (max32(gaps.x + 2, 0) + max32(gaps.y + 2, 0) > move->lengths.high) {
                return false;
            }
        }
    }
    return true;
}

/* The cost of taking space that this room, or those around it, need for their waiting neighbours. */
static int32_t crowding(const Move *move, Box box)
{
    const Draft *draft = move->draft;
    const PieceList *rooms = &draft->board.nearby[PIECE_ROOM];
    int32_t cost = 0;
    for (const Piece *piece = rooms->at; piece < rooms->at + rooms->count; piece++) {
        Point gaps = box_gaps(box, piece->box);
        int32_t closeness = max32(draft->pitch - max32(gaps.x, gaps.y), 0);
        int32_t need = draft->waiting[move->room] + draft->waiting[piece->owner];
        cost += piece->owner == move->anchor.room ? 0 : closeness * min32(need, 4);
    }
    return cost * (4) / 8;
}

static void note_blocker(const Move *move)
{
    Draft *draft = move->draft;
    int32_t room = draft->board.blocker;
    if (room != move->room && room != move->anchor.room
        && (draft->blocker == NONE
            || draft->order.turns[room].load < draft->order.turns[draft->blocker].load)) {
        draft->blocker = room;
    }
}

static bool link_anchor(const Move *move, const Candidate *candidate, Route *route)
{
    Draft *draft = move->draft;
    Dice dice = {0};
    route->from = candidate->from;
    route->to = candidate->to;
    draft->board.blocker = move->room;
    return route_between(route, pose_exit(move->anchor.pose, route->from),
                         pose_exit(candidate->pose, route->to), &dice)
           && route_length(route) >= move->lengths.low && route_length(route) <= move->lengths.high
           && board_route_fits(&draft->board, route, (Edge){move->anchor.room, move->room});
}

/* Routes the link along an arc of the room, and puts it on trial. */
static bool try_link(const Move *move, const Candidate *candidate, Arc arc)
{
    Draft *draft = move->draft;
    Route *route = &draft->drawing.routes[arc.edge];
    if (arc.to == move->anchor.room
            ? !link_anchor(move, candidate, route)
            : !route_find(&draft->board, end_of(draft, arc.to, draft->drawing.poses[arc.to]),
                          end_of(draft, move->room, candidate->pose), move->lengths, draft->brief->rng,
                          route)) {
        return false;
    }
    board_try_route(&draft->board, move->room, route);
    if (draft->brief->graph->edges[arc.edge].from == move->room) {
        route_reverse(route);
    }
    return true;
}

static bool try_candidate(const Move *move, const Candidate *candidate)
{
    Draft *draft = move->draft;
    const Graph *graph = draft->brief->graph;
    board_try_room(&draft->board, move->room, pose_box(candidate->pose));
    bool fits = try_link(move, candidate, move->turn->anchor);
    for (int32_t a = graph->first[move->room]; fits && move->closes && a < graph->first[move->room + 1];
         a++) {
        Arc arc = graph->arcs[a];
        fits = arc.to == move->anchor.room || !is_placed(draft, arc.to) || try_link(move, candidate, arc);
    }
    if (!fits) {
        note_blocker(move);
        board_undo(&draft->board);
    }
    return fits;
}

/* Counts a room in, or with a sign of -1 out. */
static void count_room(Draft *draft, int32_t room, int32_t sign)
{
    const Graph *graph = draft->brief->graph;
    Point middle = box_middle(pose_box(draft->drawing.poses[room]));
    draft->placed += sign;
    draft->sum_x += sign * middle.x;
    draft->sum_y += sign * middle.y;
    job_spend(draft->brief->job, 4 + graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        draft->waiting[graph->arcs[a].to] -= sign;
    }
}

static void keep(Draft *draft, int32_t room, Pose pose)
{
    board_keep(&draft->board);
    draft->drawing.poses[room] = pose;
    count_room(draft, room, 1);
}

/* Draws a few candidates, and tries those whose box fits, the cheapest first. */
static bool try_batch(const Move *move, Form *form, bool eager)
{
    Draft *draft = move->draft;
    Candidate batch[64];
    int32_t count = 0;
    job_spend(draft->brief->job, BATCH * (12 + draft->board.nearby[PIECE_ROOM].count / 2));
    for (int32_t i = 0; i < BATCH; i++) {
        Candidate candidate = draw_candidate(move, form, eager);
        Box box = pose_box(candidate.pose);
        if (move->closes && !reaches_neighbours(move, box)) {
            continue;
        }
        if (!board_room_fits(&draft->board, box)) {
            note_blocker(move);
            continue;
        }
        candidate.cost += aim_cost(&move->aim, box_middle(box)) + crowding(move, box);
        int32_t at = count++;
        for (; at > 0 && batch[at - 1].cost > candidate.cost; at--) {
            batch[at] = batch[at - 1];
        }
        batch[at] = candidate;
    }
    for (int32_t i = 0; i < count; i++) {
        if (try_candidate(move, &batch[i])) {
            keep(draft, move->room, batch[i].pose);
            return true;
        }
    }
    return false;
}

static Move plan_move(Draft *draft, int32_t room)
{
    const Brief *brief = draft->brief;
    const Turn *turn = &draft->order.turns[room];
    int32_t heat = draft->heat[room];
    Move move = {.draft = draft, .room = room, .turn = turn};
    move.anchor = end_of(draft, turn->anchor.to, draft->drawing.poses[turn->anchor.to]);
    move.closes = graph_degree(brief->graph, room) - draft->waiting[room] > 1;
    int32_t longest = brief->min_length + min32(COOL_SPAN + (2) * heat, (3) * draft->pitch);
    move.lengths =
        (Lengths){brief->min_length, brief->max_length == NONE ? longest : min32(longest, brief->max_length)};
    move.span = USUAL_SPAN + (2) * heat + (turn->ear_end != NONE ? 3 : 0);
    move.aim = aim_room(draft, room);
    return move;
}

bool draft_place(Draft *draft, int32_t room)
{
    const Brief *brief = draft->brief;
    const Choice *choice = &brief->choices[room];
    Form *form = choice_draw(choice, brief->rng);
    draft->blocker = NONE;
    if (draft->order.turns[room].anchor.to == NONE) {
        Pose pose = {form, {0, 0}};
        board_try_room(&draft->board, room, pose_box(pose));
        keep(draft, room, pose);
        return true;
    }
    Move move = plan_move(draft, room);
    int32_t looked = 0;
    for (int32_t batch = 0; batch < (move.closes ? CLOSING_BATCHES : MOST_BATCHES); batch++) {
        /* The form that was drawn first gets two batches, so that weights hold where there is space. */
        form = batch < 2 ? form : choice_draw(choice, brief->rng);
        int32_t reach = move.lengths.high + max32(form->width, form->height) + 2;
        if (reach > looked) {
            looked = reach + (move.closes ? move.lengths.high : draft->pitch / 2);
            board_look(&draft->board, box_grown(pose_box(move.anchor.pose), looked));
            looked = reach;
        }
        if (try_batch(&move, form, batch > 0 || draft->heat[room] > 0)) {
            return true;
        }
    }
    return false;
}

void draft_lift(Draft *draft, int32_t room)
{
    count_room(draft, room, -1);
    board_remove(&draft->board, room);
    draft->drawing.poses[room].form = NULL;
}

Draft draft_new(const Brief *brief, Drawing drawing)
{
    Job *job = brief->job;
    int32_t rooms = brief->graph->node_count;
    Draft draft = {.brief = brief, .drawing = drawing, .order = order_rooms(brief)};
    draft.board = board_new(job, rooms, brief->min_length == 1);
    draft.waiting = JOB_ARRAY(job, int32_t, rooms);
    draft.heat = JOB_ZEROED(job, int32_t, rooms);
    int32_t sizes = 0;
    for (int32_t room = 0; room < rooms; room++) {
        const Form *form = brief->choices[room].forms[room % brief->choices[room].count];
        sizes += form->width + form->height;
        drawing.poses[room].form = NULL;
        draft.waiting[room] = graph_degree(brief->graph, room);
    }
    draft.pitch = sizes / (2 * rooms) + brief->min_length;
    return draft;
}
