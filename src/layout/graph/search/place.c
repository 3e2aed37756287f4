#include "layout/graph/search/place.h"

#include "layout/graph/search/target.h"

enum { BATCH = 8, MOST_BATCHES = 4, CLOSING_BATCHES = 8, BEND_ODDS = 4 };

/* In tiles beyond the least length of a link. */
enum { USUAL_SPAN = 3, EAR_SPAN = 3, COOL_SPAN = 6, SPAN_PER_HEAT = 2, MOST_PITCHES = 3 };

enum { TILE_COST = 2, BEND_COST = 8, MOST_NEED = 4 };

typedef struct {
    Pose pose;
    const Port *from, *to; /* of the anchor, and of the room */
    int32_t cost;
} Candidate;

typedef struct {
    Placing *placing;
    int32_t room;
    const PlacingTurn *turn;
    End anchor;
    Target target;
    Lengths lengths; /* that its links may have */
    int32_t span;    /* how much longer than the least its link to the anchor is drawn */
    bool closes;     /* whether it has placed neighbours besides the anchor */
} Move;

static End end_of(const Placing *placing, int32_t room, Pose pose)
{
    return (End){room, pose, prefab_ports(pose.prefab, graph_degree(placing->constraints->graph, room))};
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
    int32_t half = link_width(from, to) / 2;
    if (to->side == side_opposite(from->side)) {
        return point_moved(offset, from->side, steps);
    }
    if (to->side == from->side) {
        return point_moved(offset, side_turned(from->side, 1 + 2 * dice_below(dice, 2)),
                           steps - 2 - 2 * half);
    }
    int32_t first_run = 1 + half + dice_below(dice, max32(steps - 1 - 2 * half, 1));
    return point_moved(point_moved(offset, from->side, first_run), to->side, first_run - steps);
}

static Candidate draw_candidate(const Move *move, const Prefab *prefab, bool eager)
{
    const Placing *placing = move->placing;
    Dice dice = {rng_word(placing->constraints->rng)};
    Side side = target_side(&move->target, &dice);
    bool bent = eager && dice_below(&dice, BEND_ODDS) == 0;
    Side entry = side_turned(side, bent ? 1 + 2 * dice_below(&dice, 2) : 2);
    const Port *from = draw_port(move->anchor.ports, side, eager, &dice);
    const Ports *own = prefab_ports(prefab, graph_degree(placing->constraints->graph, move->room));
    const Port *to = draw_port(own, from->side == side ? entry : side_opposite(from->side), eager, &dice);

    bool straight = to->side == side_opposite(from->side);
    int32_t leads = length_at_ports(from, to);
    int32_t least = max32(move->lengths.low, leads + !placing->board.shared_walls);
    int32_t most = straight ? min32(least + move->span, move->lengths.high) : move->lengths.high;
    int32_t length = least + dice_below(&dice, max32(most - least, 0) + 1);
    Point exit = point_sum(pose_exit(move->anchor.pose, from), draw_offset(from, to, length - leads, &dice));
    return (Candidate){{prefab, point_minus(exit, to->exit)},
                       from,
                       to,
                       (length - least) * TILE_COST + (straight ? 0 : BEND_COST)};
}

/* Whether every placed neighbour is near enough for a link. */
static bool reaches_neighbours(const Move *move, Box box)
{
    const Placing *placing = move->placing;
    const Graph *graph = placing->constraints->graph;
    for (int32_t a = graph->first[move->room]; a < graph->first[move->room + 1]; a++) {
        int32_t other = graph->arcs[a].to;
        if (is_placed(placing, other)
            && shortest_link(box, pose_box(placing->floorplan.poses[other])) > move->lengths.high) {
            return false;
        }
    }
    return true;
}

/* The cost of taking space that this room, or those around it, need for their waiting neighbours. */
static int32_t crowding(const Move *move, Box box)
{
    const Placing *placing = move->placing;
    const PieceList *rooms = &placing->board.nearby[PIECE_ROOM];
    int32_t cost = 0;
    for (const Piece *piece = rooms->at; piece < rooms->at + rooms->count; piece++) {
        Point gaps = box_gaps(box, piece->box);
        int32_t closeness = max32(placing->pitch - max32(gaps.x, gaps.y), 0);
        int32_t need = placing->waiting[move->room] + placing->waiting[piece->owner];
        cost += piece->owner == move->anchor.room ? 0 : closeness * min32(need, MOST_NEED);
    }
    return cost / 2;
}

static void note_blocker(const Move *move)
{
    Placing *placing = move->placing;
    int32_t room = placing->board.blocker;
    if (room != move->room && room != move->anchor.room
        && (placing->blocker == NONE
            || placing->order.turns[room].load < placing->order.turns[placing->blocker].load)) {
        placing->blocker = room;
    }
}

static bool link_anchor(const Move *move, const Candidate *candidate, Route *route)
{
    Placing *placing = move->placing;
    Dice dice = {0};
    route->from = candidate->from;
    route->to = candidate->to;
    placing->board.blocker = move->room;
    return route_between(route, pose_exit(move->anchor.pose, route->from),
                         pose_exit(candidate->pose, route->to), &dice)
           && route_length(route) >= move->lengths.low && route_length(route) <= move->lengths.high
           && board_route_fits(&placing->board, route, (Edge){move->anchor.room, move->room});
}

/* Routes the link along an arc of the room, and puts it on trial. */
static bool try_link(const Move *move, const Candidate *candidate, Arc arc)
{
    Placing *placing = move->placing;
    Route *route = &placing->floorplan.routes[arc.edge];
    if (arc.to == move->anchor.room
            ? !link_anchor(move, candidate, route)
            : !route_find(&placing->board, end_of(placing, arc.to, placing->floorplan.poses[arc.to]),
                          end_of(placing, move->room, candidate->pose), move->lengths,
                          placing->constraints->rng, route)) {
        return false;
    }
    board_try_route(&placing->board, move->room, route);
    if (placing->constraints->graph->edges[arc.edge].from == move->room) {
        route_reverse(route);
    }
    return true;
}

static bool try_candidate(const Move *move, const Candidate *candidate)
{
    Placing *placing = move->placing;
    const Graph *graph = placing->constraints->graph;
    board_try_room(&placing->board, move->room, pose_box(candidate->pose));
    bool fits = try_link(move, candidate, move->turn->anchor);
    for (int32_t a = graph->first[move->room]; fits && move->closes && a < graph->first[move->room + 1];
         a++) {
        Arc arc = graph->arcs[a];
        fits = arc.to == move->anchor.room || !is_placed(placing, arc.to) || try_link(move, candidate, arc);
    }
    if (!fits) {
        note_blocker(move);
        board_undo(&placing->board);
    }
    return fits;
}

/* Counts a room in, or with a sign of -1 out. */
static void count_room(Placing *placing, int32_t room, int32_t sign)
{
    const Graph *graph = placing->constraints->graph;
    Point middle = box_middle(pose_box(placing->floorplan.poses[room]));
    placing->placed += sign;
    placing->sum_x += sign * middle.x;
    placing->sum_y += sign * middle.y;
    job_spend(placing->constraints->job, 4 + graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        placing->waiting[graph->arcs[a].to] -= sign;
    }
}

static void keep(Placing *placing, int32_t room, Pose pose)
{
    board_keep(&placing->board);
    placing->floorplan.poses[room] = pose;
    count_room(placing, room, 1);
}

/* Draws a few candidates, and tries those whose box fits, the cheapest first. */
static bool try_batch(const Move *move, const Prefab *prefab, bool eager)
{
    Placing *placing = move->placing;
    Candidate batch[BATCH];
    int32_t count = 0;
    job_spend(placing->constraints->job, BATCH * (12 + placing->board.nearby[PIECE_ROOM].count / 2));
    for (int32_t i = 0; i < BATCH; i++) {
        Candidate candidate = draw_candidate(move, prefab, eager);
        Box box = pose_box(candidate.pose);
        if (move->closes && !reaches_neighbours(move, box)) {
            continue;
        }
        if (!board_room_fits(&placing->board, box)) {
            note_blocker(move);
            continue;
        }
        candidate.cost += target_cost(&move->target, box_middle(box)) + crowding(move, box);
        int32_t at = count++;
        for (; at > 0 && batch[at - 1].cost > candidate.cost; at--) {
            batch[at] = batch[at - 1];
        }
        batch[at] = candidate;
    }
    for (int32_t i = 0; i < count; i++) {
        if (try_candidate(move, &batch[i])) {
            keep(placing, move->room, batch[i].pose);
            return true;
        }
    }
    return false;
}

static Move plan_move(Placing *placing, int32_t room)
{
    const GraphConstraints *constraints = placing->constraints;
    const PlacingTurn *turn = &placing->order.turns[room];
    int32_t heat = placing->heat[room];
    Move move = {.placing = placing, .room = room, .turn = turn};
    move.anchor = end_of(placing, turn->anchor.to, placing->floorplan.poses[turn->anchor.to]);
    move.closes = graph_degree(constraints->graph, room) - placing->waiting[room] > 1;
    int32_t longest = constraints->min_length + constraints->slack
                      + min32(COOL_SPAN + SPAN_PER_HEAT * heat, MOST_PITCHES * placing->pitch);
    move.lengths =
        (Lengths){constraints->min_length,
                  constraints->max_length == NONE ? longest : min32(longest, constraints->max_length)};
    move.span = USUAL_SPAN + SPAN_PER_HEAT * heat + (turn->ear_end != NONE ? EAR_SPAN : 0);
    move.target = room_target(placing, room);
    return move;
}

bool placing_add(Placing *placing, int32_t room)
{
    const GraphConstraints *constraints = placing->constraints;
    const PrefabPool *pool = &constraints->pools[room];
    const Prefab *prefab = pool_draw(pool, constraints->rng);
    placing->blocker = NONE;
    if (placing->order.turns[room].anchor.to == NONE) {
        Pose pose = {prefab, {0, 0}};
        board_try_room(&placing->board, room, pose_box(pose));
        keep(placing, room, pose);
        return true;
    }
    Move move = plan_move(placing, room);
    int32_t looked = 0;
    for (int32_t batch = 0; batch < (move.closes ? CLOSING_BATCHES : MOST_BATCHES); batch++) {
        /* The prefab that was drawn first gets two batches, so that weights hold where there is space. */
        prefab = batch < 2 ? prefab : pool_draw(pool, constraints->rng);
        int32_t reach = move.lengths.high + max32(prefab->width, prefab->height) + 2 * constraints->widest;
        if (reach > looked) {
            looked = reach + (move.closes ? move.lengths.high : placing->pitch / 2);
            board_look(&placing->board, box_grown(pose_box(move.anchor.pose), looked));
            looked = reach;
        }
        if (try_batch(&move, prefab, batch > 0 || placing->heat[room] > 0)) {
            return true;
        }
    }
    return false;
}

void placing_lift(Placing *placing, int32_t room)
{
    count_room(placing, room, -1);
    board_remove(&placing->board, room);
    placing->floorplan.poses[room].prefab = NULL;
}

Placing placing_new(const GraphConstraints *constraints, Floorplan floorplan)
{
    Job *job = constraints->job;
    int32_t rooms = constraints->graph->node_count;
    Placing placing = {.constraints = constraints, .floorplan = floorplan, .order = order_rooms(constraints)};
    placing.board = board_new(job, rooms, constraints->shares_walls);
    placing.waiting = JOB_ARRAY(job, int32_t, rooms);
    placing.heat = JOB_ZEROED(job, int32_t, rooms);
    int32_t sizes = 0;
    for (int32_t room = 0; room < rooms; room++) {
        const Prefab *prefab = constraints->pools[room].prefabs[room % constraints->pools[room].count];
        sizes += prefab->width + prefab->height;
        floorplan.poses[room].prefab = NULL;
        placing.waiting[room] = graph_degree(constraints->graph, room);
        /* The neighbours of a hub cannot all be close to it. */
        int32_t anchor = placing.order.turns[room].anchor.to;
        placing.heat[room] = anchor == NONE ? 0 : max32(graph_degree(constraints->graph, anchor) - 6, 0);
    }
    placing.pitch = sizes / (2 * rooms) + constraints->min_length;
    return placing;
}
