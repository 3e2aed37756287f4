#include "layout/graph/spread/sprout.h"

#include "layout/graph/search/target.h"
#include "layout/graph/spread/nearby.h"

enum { DIRECTIONS = 8, MOST_HALVINGS = 5 };

/* Two ropes of one room part by at least one in this many. */
enum { SHARPEST_ANGLE = 8 };

enum { SHYNESS = 60, DIAGONAL_COST = 16, COST_NOISE = 39, LOAD_PULL = 17, FULL_LOAD = 8 };

/* Of a web, for each root of its rooms. */
enum { USUAL_RADIUS = 185 };

/* In sixteenths of the way to where a room just clears its parent; the four sides first. */
static const Point directions[DIRECTIONS] = {{16, 0},  {0, 16},   {-16, 0},   {0, -16},
                                             {13, 13}, {-13, 13}, {-13, -13}, {13, -13}};

typedef struct {
    Web *web;
    Nearby nearby;
    Point centre;
} Sprouting;

static bool separates(Point from, Point to, Point a, Point b)
{
    Point along = point_minus(to, from);
    return (cross_product(along, point_minus(a, from)) < 0)
           != (cross_product(along, point_minus(b, from)) < 0);
}

/* Whether a rope from a room to this place would cross another, or lie on one. */
static bool is_barred(const Sprouting *sprouting, int32_t room, Point place)
{
    const Web *web = sprouting->web;
    const IntList *near = &sprouting->nearby.stretches.found;
    Point start = web->knots[room].at;
    Point own = point_minus(place, start);
    for (int32_t i = 0; i < near->count; i++) {
        Stretch stretch = web->stretches.at[near->at[i]];
        Point from = web->knots[stretch.from].at;
        Point to = web->knots[stretch.to].at;
        Point other = point_minus(stretch.from == room ? to : from, start);
        if (stretch.from == room || stretch.to == room
                ? SHARPEST_ANGLE * llabs(cross_product(own, other)) < dot_product(own, other)
                : separates(from, to, start, place) && separates(start, place, from, to)) {
            return true;
        }
    }
    return false;
}

static int32_t crowding(const Sprouting *sprouting, const Knot *knot, int32_t parent)
{
    const IntList *near = &sprouting->nearby.knots.found;
    int32_t cost = 0;
    for (int32_t i = 0; i < near->count; i++) {
        const Knot *other = &sprouting->web->knots[near->at[i]];
        int32_t overlap =
            max32(knot->halo + other->halo + SHYNESS - rough_length(point_minus(other->at, knot->at)), 0);
        cost += near->at[i] == parent ? 0 : overlap * overlap / WEB_PITCH;
    }
    return cost;
}

/*
 * Laden rooms head outwards, and leave the space behind them to the light ones. A branch that has left the
 * rest far behind goes around it: if it turned back, it would shut itself in.
 */
static Point heading(const Sprouting *sprouting, Edge ends)
{
    const Web *web = sprouting->web;
    Point way = point_minus(web->knots[ends.from].at, sprouting->centre);
    int32_t radius = rough_length(way);
    if (radius > square_root(web->rooms + web->whole->graph->node_count / 5) * USUAL_RADIUS) {
        way = web->coils_clockwise ? (Point){-way.y, way.x} : (Point){way.y, -way.x};
    }
    return resized(way, radius, min32(web->ungrown[ends.to], FULL_LOAD) * LOAD_PULL);
}

static Point draw_offset(Point span, Point direction, int32_t halvings, Dice *dice)
{
    int32_t x = 4 * direction.x + dice_below(dice, 17) - 8;
    int32_t y = 4 * direction.y + dice_below(dice, 17) - 8;
    return (Point){span.x * x / (64 << halvings), span.y * y / (64 << halvings)};
}

/* The least crowded place that a rope can reach. If none is a full link away, it looks ever nearer. */
static Point find_place(Sprouting *sprouting, Edge ends)
{
    const Web *web = sprouting->web;
    const Knot *parent = &web->knots[ends.from];
    Knot knot = web->knots[ends.to];
    Point span = {parent->half.x + knot.half.x + web->gap, parent->half.y + knot.half.y + web->gap};
    nearby_look(&sprouting->nearby, parent->at, max32(span.x, span.y) + knot.halo / 2);
    Point outwards = heading(sprouting, ends);
    Point best = parent->at;
    int32_t least = INT32_MAX;
    for (int32_t halvings = 0; halvings <= MOST_HALVINGS && least == INT32_MAX; halvings++) {
        web_spend(sprouting->web, DIRECTIONS * (4 + (int64_t)sprouting->nearby.knots.found.count));
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            Dice dice = {rng_word(web->whole->rng)};
            knot.at = point_sum(parent->at, draw_offset(span, directions[i], halvings, &dice));
            int32_t cost = crowding(sprouting, &knot, ends.from)
                           - (int32_t)dot_product(outwards, directions[i]) / 16
                           + (i < SIDE_COUNT ? 0 : DIAGONAL_COST) + dice_below(&dice, COST_NOISE);
            if (cost < least && !is_barred(sprouting, ends.from, knot.at)) {
                least = cost;
                best = knot.at;
            }
        }
    }
    return least == INT32_MAX ? knot.at : best;
}

static Point centre_of(const Web *web)
{
    int64_t x = 0;
    int64_t y = 0;
    for (int32_t room = 0; room < web->rooms; room++) {
        x += web->knots[room].at.x;
        y += web->knots[room].at.y;
    }
    return (Point){(int32_t)(x / web->rooms), (int32_t)(y / web->rooms)};
}

void sprout_rooms(Web *web, int32_t count)
{
    ArenaMark mark = job_mark(web->whole->job);
    Sprouting sprouting = {web, nearby_new(web), centre_of(web)};
    for (int32_t i = 0; i < count; i++) {
        web_add_room(web, find_place(&sprouting, web->skeleton->ends[web->ropes]));
        nearby_add_room(&sprouting.nearby);
    }
    job_release(web->whole->job, mark);
}
