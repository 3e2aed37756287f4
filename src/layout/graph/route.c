#include "layout/graph/route.h"

enum { TRIES_PER_SIDES = 3, TARGET_SCATTER = 5 };

Route *short_routes(Job *job, int32_t count)
{
    Route *routes = JOB_ARRAY(job, Route, count);
    Point *points = JOB_ARRAY(job, Point, SHORT_ROUTE_POINTS * count);
    for (int32_t i = 0; i < count; i++) {
        routes[i].points.at = &points[SHORT_ROUTE_POINTS * i];
    }
    return routes;
}

static bool set_points(Route *route, const Point *points, int32_t count)
{
    memcpy(route->points.at, points, sizeof *points * (size_t)count);
    route->points.count = count;
    return true;
}

bool route_between(Route *route, Point from, Point to, Dice *dice)
{
    Side out = route->from->side;
    Side right = side_turned(out, 1);
    int32_t ahead = distance_towards(point_minus(to, from), out);
    int32_t across = distance_towards(point_minus(to, from), right);
    int32_t width = link_width(route->from, route->to);
    int32_t first_run = 0;
    if (route->to->side == side_opposite(out)) {
        if (across == 0 || ahead <= width) {
            return across == 0 && ahead >= 0 && set_points(route, (Point[]){from, to}, 2);
        }
        first_run = (ahead + dice_below(dice, 2)) / 2;
    } else if (route->to->side == out) {
        if (abs(across) <= width) {
            return false;
        }
        first_run = max32(ahead, 0) + 1 + width / 2 + dice_below(dice, 2);
    } else {
        return ahead > 0 && distance_towards(point_minus(from, to), route->to->side) > 0
               && set_points(route, (Point[]){from, point_moved(from, out, ahead), to}, 3);
    }
    Point bend = point_moved(from, out, first_run);
    return set_points(route, (Point[]){from, bend, point_moved(bend, right, across), to}, 4);
}

typedef struct {
    Board *board;
    End from, to;
    Lengths lengths;
    Rng *rng;
    Route *route;
} Wanted;

static const Port *port_near(End end, Side side, Point target)
{
    return ports_nearest(end.ports, side, point_minus(target, end.pose.origin));
}

/* Tries doors on these two sides: first those nearest to `target`, and then others around them. */
static bool try_sides(const Wanted *wanted, Side from_side, Side to_side, Point target)
{
    Route *route = wanted->route;
    if (!ports_on_side(wanted->from.ports, from_side) || !ports_on_side(wanted->to.ports, to_side)) {
        return false;
    }
    Dice dice = {rng_word(wanted->rng)};
    for (int32_t attempt = 0; attempt < TRIES_PER_SIDES; attempt++) {
        job_spend(wanted->board->job, 12);
        int32_t dx = attempt ? dice_below(&dice, 2 * TARGET_SCATTER + 1) - TARGET_SCATTER : 0;
        int32_t dy = attempt ? dice_below(&dice, 2 * TARGET_SCATTER + 1) - TARGET_SCATTER : 0;
        route->from = port_near(wanted->from, from_side, point_sum(target, (Point){dx, dy}));
        Point from = pose_exit(wanted->from.pose, route->from);
        bool facing = to_side == side_opposite(from_side);
        route->to = port_near(wanted->to, to_side, facing ? from : point_sum(target, (Point){dx, dy}));
        if (!route_between(route, from, pose_exit(wanted->to.pose, route->to), &dice)) {
            continue;
        }
        int32_t length = route_length(route);
        if (length > wanted->lengths.high && attempt == 0 && !facing) {
            return false;
        }
        if (length >= wanted->lengths.low && length <= wanted->lengths.high
            && board_route_fits(wanted->board, route, (Edge){wanted->from.room, wanted->to.room})) {
            return true;
        }
    }
    return false;
}

bool route_find(Board *board, End from, End to, Lengths lengths, Rng *rng, Route *route)
{
    Wanted wanted = {board, from, to, lengths, rng, route};
    Box a = pose_box(from.pose);
    Box b = pose_box(to.pose);
    Point middle = box_middle(box_intersection(a, b));
    Point gaps = box_gaps(a, b);
    Side along_x = 2 * b.x + b.width > 2 * a.x + a.width ? EAST : WEST;
    Side along_y = 2 * b.y + b.height > 2 * a.y + a.height ? SOUTH : NORTH;
    Side main = gaps.x > gaps.y ? along_x : along_y;
    Side other = gaps.x > gaps.y ? along_y : along_x;
    bool in_line = min32(gaps.x, gaps.y) < -2;
    if (in_line && try_sides(&wanted, main, side_opposite(main), middle)) {
        return true;
    }
    if (try_sides(&wanted, main, side_opposite(other), middle)
        || try_sides(&wanted, other, side_opposite(main), middle)) {
        return true;
    }
    if (!in_line) {
        return try_sides(&wanted, main, side_opposite(main), middle);
    }
    return try_sides(&wanted, other, other, middle)
           || try_sides(&wanted, side_opposite(other), side_opposite(other), middle);
}

void route_reverse(Route *route)
{
    const Port *from = route->from;
    route->from = route->to;
    route->to = from;
    for (int32_t i = 0, j = route->points.count - 1; i < j; i++, j--) {
        Point point = route->points.at[i];
        route->points.at[i] = route->points.at[j];
        route->points.at[j] = point;
    }
}
