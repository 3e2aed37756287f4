#include "layout/packed/join.h"

#include "layout/packed/neighbours.h"
#include "level/passage.h"

enum { SEARCHES = 2, UNSEEN = 0, BLOCKED = -1 };

/* On the map: the spots of one side that have some of the other box before them. */
static SpotList spots_facing(Packing *packing, int32_t room, Side side, Box other)
{
    SpotList all = packing->rooms[room].spots;
    SpotList facing = {JOB_ARRAY(packing->job, DoorSpot, all.count), 0};
    const Room *placed = &packing->dungeon->rooms.at[room];
    int32_t low = side_is_vertical(side) ? other.x : other.y;
    int32_t high = low + (side_is_vertical(side) ? other.width : other.height);
    job_spend(packing->job, all.count);
    for (int32_t i = 0; i < all.count; i++) {
        if (all.at[i].side == side) {
            DoorSpot spot = facing.at[facing.count] = spot_on_map(placed, all.at[i]);
            int32_t lane = point_across(spot.tile, side);
            facing.count += lane + spot.width > low && lane < high;
        }
    }
    return facing;
}

static bool join_through(Packing *packing, const int32_t rooms[2], Side side, const int32_t bounds[2],
                         Course *out)
{
    const Room *placed = packing->dungeon->rooms.at;
    SpotList near = spots_facing(packing, rooms[0], side, room_box(&placed[rooms[1]]));
    SpotList far = spots_facing(packing, rooms[1], side_opposite(side), room_box(&placed[rooms[0]]));
    int32_t best = INT32_MAX;
    /* From the middle outwards, so that of equally short ways the middle one wins. */
    for (int32_t i = 0; i < near.count; i++) {
        DoorSpot spot = near.at[near.count / 2 + (i % 2 ? -(i + 1) / 2 : i / 2)];
        job_spend(packing->job, far.count);
        for (int32_t j = 0; j < far.count; j++) {
            if (abs(point_across(point_minus(spot.tile, far.at[j].tile), side))
                    >= max32(spot.width, far.at[j].width)
                || !spots_line_up(spot, far.at[j])) {
                continue;
            }
            Course course = {.doors = {spot, far.at[j]}};
            int32_t length = course_length(&course);
            if (length < best && length <= bounds[1]
                && packing_admits_link(packing, rooms[0], rooms[1], &course, bounds[0])) {
                best = length;
                *out = course;
            }
        }
    }
    return best < INT32_MAX;
}

bool join_straight(Packing *packing, int32_t from, int32_t to, int32_t shortest, int32_t longest, Course *out)
{
    Box a = room_box(&packing->dungeon->rooms.at[from]);
    Box b = room_box(&packing->dungeon->rooms.at[to]);
    Point gaps = box_gaps(a, b);
    Point way = point_minus(box_middle(b), box_middle(a));
    int32_t rooms[2] = {from, to};
    int32_t bounds[2] = {shortest, longest};
    ArenaMark mark = job_mark(packing->job);
    bool found = (gaps.y < 0 && join_through(packing, rooms, way.x > 0 ? EAST : WEST, bounds, out))
                 || (gaps.x < 0 && join_through(packing, rooms, way.y > 0 ? SOUTH : NORTH, bounds, out));
    job_release(packing->job, mark);
    return found;
}

/* A breadth-first search for a square as wide as the link, by its top left tile. */
typedef struct {
    Packing *packing;
    int32_t rooms[2];
    DoorSpot start;
    int32_t width, most_moves;
    Box window;
    int16_t *seen; /* UNSEEN, BLOCKED, or 1 more than the moves to get there */
} Search;

static int16_t *seen_at(const Search *search, Point square)
{
    return &search->seen[(square.y - search->window.y) * search->window.width + square.x - search->window.x];
}

static int32_t moves_to(const Search *search, Point square)
{
    return box_contains(search->window, square) ? *seen_at(search, square) - 1 : NONE;
}

static Point square_before(const Search *search, int32_t room, DoorSpot spot)
{
    const Room *placed = &search->packing->dungeon->rooms.at[room];
    return square_outside(spot_on_map(placed, spot), spot_lane(placed, spot, search->width), search->width);
}

static void flood(Search *search, Point first)
{
    Packing *packing = search->packing;
    Box goal = box_grown(room_extent(&packing->dungeon->rooms.at[search->rooms[1]]), search->width + 1);
    int32_t area = search->window.width * search->window.height;
    search->seen = JOB_ZEROED(packing->job, int16_t, area);
    Point *queue = JOB_ARRAY(packing->job, Point, area);
    int32_t count = 1;
    queue[0] = first;
    *seen_at(search, first) = 1;
    for (int32_t i = 0; i < count; i++) {
        int32_t moves = *seen_at(search, queue[i]);
        for (Side side = NORTH; side <= WEST; side++) {
            Point next = point_moved(queue[i], side, 1);
            Box square = {next.x, next.y, search->width, search->width};
            if (!box_contains(search->window, next) || *seen_at(search, next) != UNSEEN) {
                continue;
            }
            bool is_open = moves + gap_between(square, goal) <= search->most_moves
                           && occupancy_admits(&packing->map, square, 1);
            *seen_at(search, next) = (int16_t)(is_open ? moves + 1 : BLOCKED);
            queue[count] = next;
            count += is_open;
        }
    }
    job_spend(packing->job, area / 16 + 16 * (int64_t)count);
}

/* Walks back from the far doorway. It keeps straight on where it can, unless it is meant to wander. */
static PointList trace_bends(const Search *search, Point at, Side going)
{
    Packing *packing = search->packing;
    int32_t moves = moves_to(search, at);
    PointList bends = {JOB_ARRAY(packing->job, Point, moves + 1) + moves + 1, 0};
    for (int32_t straight = 0; moves >= 0; moves--, straight++) {
        Side next = moves == 0 ? side_opposite(search->start.side) : going;
        bool wanders =
            straight > search->width + 1 && rng_below(packing->rng, 2 * DECIMAL_ONE) < packing->spec->winding;
        for (int32_t i = 0; moves > 0 && i < 3; i++) {
            static const int32_t turns[2][3] = {{0, 1, 3}, {1, 3, 0}};
            next = side_turned(going, turns[wanders][i]);
            if (moves_to(search, point_moved(at, next, 1)) == moves - 1) {
                break;
            }
        }
        if (next != going) {
            *--bends.at = at;
            bends.count++;
            straight = 0;
        }
        going = next;
        at = point_moved(at, going, 1);
    }
    return bends;
}

static bool search_from(Search *search, Course *out)
{
    Packing *packing = search->packing;
    const Room *placed = packing->dungeon->rooms.at;
    Point first = square_before(search, search->rooms[0], search->start);
    Box goal = box_grown(room_extent(&placed[search->rooms[1]]), search->width + 3);
    Box around = box_grown((Box){first.x, first.y, 1, 1}, search->most_moves);
    search->window = box_intersection(
        around, box_grown(box_union(goal, room_extent(&placed[search->rooms[0]])), search->width + 3));
    if (!box_contains(search->window, first)) {
        return false;
    }
    flood(search, first);
    SpotList spots = packing->rooms[search->rooms[1]].spots;
    int32_t best = INT32_MAX;
    job_spend(packing->job, 6 * (int64_t)spots.count);
    for (int32_t i = 0; i < spots.count; i++) {
        Point last = square_before(search, search->rooms[1], spots.at[i]);
        int32_t moves =
            min32(spots.at[i].width, search->start.width) == search->width ? moves_to(search, last) : NONE;
        if (moves >= 0 && moves < best) {
            Course course = {{spot_on_map(&placed[search->rooms[0]], search->start),
                              spot_on_map(&placed[search->rooms[1]], spots.at[i])},
                             trace_bends(search, last, spots.at[i].side)};
            if ((course.bends.count > 0 || spots_line_up(course.doors[0], course.doors[1]))
                && packing_admits_link(packing, search->rooms[0], search->rooms[1], &course,
                                       packing->spec->min_corridor)) {
                best = moves;
                *out = course;
            }
        }
    }
    return best < INT32_MAX;
}

/* The free spot that is nearest to the other room, of those on sides that have not been tried. */
static bool choose_start(Search *search, Sides tried, int32_t other_width)
{
    Packing *packing = search->packing;
    SpotList spots = packing->rooms[search->rooms[0]].spots;
    Box goal = room_box(&packing->dungeon->rooms.at[search->rooms[1]]);
    int32_t best = INT32_MAX;
    job_spend(packing->job, 6 * (int64_t)spots.count);
    for (int32_t i = 0; i < spots.count; i++) {
        search->width = min32(spots.at[i].width, other_width);
        Point first = square_before(search, search->rooms[0], spots.at[i]);
        Box square = {first.x, first.y, search->width, search->width};
        int32_t gap = gap_between(square, goal);
        if (!(tried & side_bit(spots.at[i].side)) && gap < best
            && occupancy_admits(&packing->map, square, 1)) {
            best = gap;
            search->start = spots.at[i];
        }
    }
    search->width = min32(search->start.width, other_width);
    return best <= search->most_moves;
}

bool join_around(Packing *packing, int32_t from, int32_t to, int32_t longest, Course *out)
{
    SpotList far = packing->rooms[to].spots;
    Search search = {.packing = packing, .rooms = {from, to}, .most_moves = longest - 3};
    Sides tried = 0;
    for (int32_t i = 0; i < SEARCHES && search.most_moves >= 0; i++) {
        if (!choose_start(&search, tried, far.at[rng_below(packing->rng, far.count)].width)) {
            break;
        }
        tried |= side_bit(search.start.side);
        ArenaMark mark = job_mark(packing->job);
        packing->tries_left -= 4;
        if (search_from(&search, out)) {
            return true;
        }
        job_release(packing->job, mark);
    }
    return false;
}
