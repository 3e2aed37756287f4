#include "layout/packed/main_way.h"

#include "layout/packed/entrance.h"
#include "layout/packed/roster.h"

enum { STEP_TRIES = 24, STEP_CHOICES = 3, SWAP_EVERY = 8 };
enum { LAIR_PERCENT = 75, LAIR_REFUSALS = 14, PACE_PERCENT = 140 };
enum { FIRST_RETREAT = 2, LONGEST_RETREAT = 80 };

/*
 * The way sweeps the map in lanes, like a plough, with as many turns as its length calls for. So it passes
 * near every part of the map, and never walls itself in.
 */
typedef struct {
    Side heading; /* of this lane */
    Side onwards; /* to the next */
    Point goal;
    Point corner; /* where the last turn began */
    bool is_turning;
} Sweep;

typedef struct {
    Packing *packing;
    int32_t stride; /* across a room */
    int32_t pace;   /* from one room to the next, with its corridor: a generous guess */
} Way;

static int32_t extent(const Way *way, Side side)
{
    return side_is_vertical(side) ? way->packing->tactics.canvas.y : way->packing->tactics.canvas.x;
}

/* The tiles from a point to the map's edge. */
static int32_t space_towards(const Way *way, Point point, Side side)
{
    return (side == EAST || side == SOUTH ? extent(way, side) - 1 : 0) - distance_towards(point, side);
}

static int32_t lane_length(const Way *way, Side heading)
{
    return max32(extent(way, heading) - way->stride, way->stride);
}

static Point lane_end(const Way *way, Point from, Side heading)
{
    return point_moved(from, heading, space_towards(way, from, heading) - way->stride / 2);
}

static void steer(const Way *way, Sweep *sweep, Point at, int32_t steps_left)
{
    Side going = sweep->is_turning ? sweep->onwards : sweep->heading;
    if (distance_towards(point_minus(sweep->goal, at), going) > way->stride / 2) {
        return;
    }
    sweep->is_turning = !sweep->is_turning;
    if (!sweep->is_turning) {
        sweep->heading = side_opposite(sweep->heading);
        sweep->goal = lane_end(way, sweep->goal, sweep->heading);
        return;
    }
    sweep->corner = at;
    if (space_towards(way, at, sweep->onwards) < way->stride) {
        sweep->onwards = side_opposite(sweep->onwards);
    }
    int32_t space = space_towards(way, at, sweep->onwards);
    int32_t lanes = max32(steps_left * way->pace - space / 2, 0) / lane_length(way, sweep->heading) + 1;
    sweep->goal = point_moved(at, sweep->onwards, max32(2 * space / (2 * lanes + 1), way->stride));
}

static Side draw_axis(const Way *way)
{
    Packing *packing = way->packing;
    Point canvas = packing->tactics.canvas;
    Side longer = canvas.x >= canvas.y ? EAST : SOUTH;
    bool needs_lanes = packing->tactics.boss_depth * way->stride > 5 * lane_length(way, longer) / 4;
    return needs_lanes && rng_below(packing->rng, 3) == 0 ? side_along(longer) : longer;
}

/* Where a way of this length must start if it is to end at the map's edge, where the boss belongs. */
static Point draw_start(const Way *way, Sweep *sweep)
{
    Packing *packing = way->packing;
    Side axis = draw_axis(way);
    sweep->heading = side_turned(axis, 2 * rng_below(packing->rng, 2));
    sweep->onwards = side_turned(axis, 1 + 2 * rng_below(packing->rng, 2));
    int32_t length = packing->tactics.boss_depth * way->stride;
    int32_t lane = lane_length(way, axis);
    int32_t breadth = extent(way, sweep->onwards);
    int32_t lanes =
        length <= 5 * lane / 4 ? 1 : (length - breadth / 2) / lane + 1 + (length - breadth / 2 < lane);
    int32_t aside =
        lanes == 1 ? rng_between(packing->rng, breadth / 4, 3 * breadth / 4) : breadth / (2 * lanes);
    int32_t first = lanes == 2 ? max32(length - breadth / 2 - lane * 2 / 3, lane / 2)
                               : packing->tactics.boss_depth * way->pace;
    /* Side rooms must reach the far end too, and they can be no deeper than the boss. */
    int32_t behind = min32(max32(lane - first, 0) + way->stride / 2, extent(way, axis) / 2);
    Point start = box_middle((Box){0, 0, packing->tactics.canvas.x, packing->tactics.canvas.y});
    Side back = side_opposite(sweep->heading);
    Side before = side_opposite(sweep->onwards);
    start = point_moved(start, back, space_towards(way, start, back) - behind);
    start = point_moved(start, before, space_towards(way, start, before) - aside);
    sweep->goal = point_moved(lane_end(way, start, sweep->heading), sweep->onwards,
                              lanes == 1 ? breadth - 2 * aside : 0);
    return start;
}

static Side roomier(const Way *way, Point point, Side side)
{
    return space_towards(way, point, side) >= space_towards(way, point, side_opposite(side))
               ? side
               : side_opposite(side);
}

static void sweep_from(const Way *way, Sweep *sweep, Point start)
{
    Side axis = draw_axis(way);
    sweep->heading = roomier(way, start, axis);
    sweep->onwards = roomier(way, start, side_along(axis));
    Side before = side_opposite(sweep->onwards);
    sweep->goal = point_moved(lane_end(way, start, sweep->heading), before,
                              max32(space_towards(way, start, before) - way->stride, 0));
}

static Sides sides_towards(Point from, Point to, int32_t slack)
{
    Point way = point_minus(to, from);
    Sides sides = (way.x > slack) << EAST | (way.x < -slack) << WEST | (way.y > slack) << SOUTH
                  | (way.y < -slack) << NORTH;
    return sides ? sides : ALL_SIDES;
}

/* Between two earlier lanes, a long way could run on for further than it can back out. */
static bool strays_back(const Way *way, const Sweep *sweep, Point to)
{
    Point lane = sweep->is_turning ? sweep->corner : sweep->goal;
    return way->packing->tactics.boss_depth > max32(LONGEST_RETREAT, way->packing->spec->rooms / 4)
           && distance_towards(point_minus(lane, to), sweep->onwards) > way->stride;
}

/* Of a few fits, it takes the one that best joins size and progress. */
static bool take_step(const Way *way, const Sweep *sweep, int32_t least_percent)
{
    Point goal = sweep->goal;
    Packing *packing = way->packing;
    int32_t host = packing->dungeon->rooms.count - 1;
    Point at = room_center(&packing->dungeon->rooms.at[host]);
    Sides towards = sides_towards(at, goal, packing->tactics.in_rows ? way->stride / 2 : way->stride / 4);
    for (int32_t round = 0; round < STEP_TRIES / SWAP_EVERY; round++) {
        if (round > 0 || roster_wants_swap(packing) || !roster_suits_host(packing, host)) {
            roster_swap_template(packing, host);
        }
        Newcomer newcomer = roster_newcomer(packing);
        Fit best = {0};
        int32_t best_cost = INT32_MAX;
        int32_t choices = STEP_CHOICES;
        for (int32_t i = 0; i < SWAP_EVERY && choices > 0 && roster_suits_host(packing, host); i++) {
            Fit fit;
            if (!fit_find(packing, &newcomer, host, round == 0 && i < SWAP_EVERY / 2 ? towards : ALL_SIDES,
                          &fit)) {
                continue;
            }
            int32_t lost = 100 - fit_percent(&newcomer, &fit);
            if (100 - lost < least_percent || strays_back(way, sweep, box_middle(fit.floor))) {
                continue;
            }
            int32_t gain = steps_between(at, goal) - steps_between(box_middle(fit.floor), goal);
            int32_t cost = lost * way->stride / 25 - gain;
            best = cost < best_cost ? fit : best;
            best_cost = min32(best_cost, cost);
            choices = cost < -way->stride / 2 ? 0 : choices - 1;
        }
        if (best_cost < INT32_MAX && fit_build(packing, &newcomer, &best)) {
            return true;
        }
    }
    return false;
}

/* Gates share the way out evenly, so that the zones between them can be of a size. */
static void mark_gates(Packing *packing)
{
    int32_t depth = packing->tactics.boss_depth;
    int32_t gates = packing->rules->gates;
    /* Cycles are easiest in one large zone. */
    int32_t first = packing->tactics.in_rows && packing->spec->loops ? depth - gates : 0;
    int32_t shift = rng_below(packing->rng, gates + 1);
    for (int32_t room = 0; room <= depth; room++) {
        int32_t along = max32(room - first, 0);
        packing->rooms[room].gates_before = min32((along * (gates + 1) + shift) / (depth - first + 1), gates);
        packing->rooms[room].to_boss = depth - room;
    }
    for (int32_t room = depth; room >= 0; room--) {
        int32_t *before = &packing->rooms[room].gates_before;
        *before = min32(max32(*before, gates - (depth - room)), room);
    }
}

bool pack_main_way(Packing *packing, const Point *stairs)
{
    const Tactics *tactics = &packing->tactics;
    int32_t area =
        tactics->in_rows ? packing->rules->least_area : (int32_t)(packing->area_left / packing->spec->rooms);
    int32_t stride = max32(square_root(area), 4);
    Way way = {packing, stride, tactics->in_rows ? stride : stride * PACE_PERCENT / 100};
    Sweep *sweeps = JOB_ZEROED(packing->job, Sweep, tactics->boss_depth + 1);
    if (stairs) {
        sweep_from(&way, sweeps, *stairs);
    }
    if (!place_entrance(packing, stairs ? *stairs : draw_start(&way, sweeps), stairs)) {
        return false;
    }
    /* At a dead end it takes a step back. Every few times it backs out further, until it gets beyond that
     * point. */
    int32_t retreat = FIRST_RETREAT;
    int32_t stumbles = 0;
    int32_t refusals = tactics->in_rows || tactics->boss_depth == 1 ? 0 : LAIR_REFUSALS;
    for (int32_t count = 1, most = 1; count <= tactics->boss_depth; count = packing->dungeon->rooms.count) {
        sweeps[count] = sweeps[count - 1];
        steer(&way, &sweeps[count], room_center(&packing->dungeon->rooms.at[count - 1]),
              tactics->boss_depth + 1 - count);
        /* The boss does not settle for a closet until a few other approaches have been tried. */
        int32_t least_percent = 0;
        if (count == tactics->boss_depth && refusals > 0) {
            least_percent = LAIR_PERCENT * (LAIR_REFUSALS + refusals--) / (2 * LAIR_REFUSALS);
        }
        if (take_step(&way, &sweeps[count], least_percent)) {
            retreat = count >= most ? FIRST_RETREAT : retreat;
            most = max32(most, count + 1);
            continue;
        }
        if (packing->tries_left < 0 || retreat > min32(4 * most, LONGEST_RETREAT)) {
            return false;
        }
        bool is_stuck = ++stumbles > retreat;
        stumbles = is_stuck ? 0 : stumbles;
        int32_t kept = max32(is_stuck ? min32(most - retreat, count - 1) : count - 1, 1);
        while (packing->dungeon->rooms.count > kept) {
            packing_drop_room(packing);
        }
        retreat += is_stuck ? 1 + retreat / 2 : 0;
    }
    mark_gates(packing);
    return true;
}
