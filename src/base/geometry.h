/* Points, boxes and the four sides. x grows to the right and y downwards. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/bits.h"

#include <stdlib.h>

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t x, y, width, height;
} Box;

/* In clockwise order. */
typedef enum { NORTH, EAST, SOUTH, WEST } Side;
enum { SIDE_COUNT = 4 };

/* A set of sides: bit n stands for Side n. */
typedef int32_t Sides;
enum { ALL_SIDES = 15 };

static inline Sides side_bit(Side side)
{
    return 1 << side;
}

static inline Side side_opposite(Side side)
{
    return (Side)(side ^ 2U);
}

static inline int32_t sides_count(Sides sides)
{
    return (sides & 1) + (sides >> 1 & 1) + (sides >> 2 & 1) + (sides >> 3);
}

/* The first side of a set that is not empty. */
static inline Side sides_first(Sides sides)
{
    return (Side)bits_first((unsigned)sides);
}

/* The set's letters in NESW order. */
static inline const char *sides_name(Sides sides)
{
    static const char names[][5] = {"",  "N",  "E",  "NE",  "S",  "NS",  "ES",  "NES",
                                    "W", "NW", "EW", "NEW", "SW", "NSW", "ESW", "NESW"};
    return names[sides];
}

static inline Point point_moved(Point point, Side side, int32_t distance)
{
    static const int32_t dx[] = {0, 1, 0, -1};
    static const int32_t dy[] = {-1, 0, 1, 0};
    return (Point){point.x + dx[side] * distance, point.y + dy[side] * distance};
}

static inline Point point_sum(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Box box_grown(Box box, int32_t margin)
{
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline bool box_contains(Box box, Point point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y
           && point.y < box.y + box.height;
}

/* The width or height is 0 or less where the two do not overlap. */
static inline Box box_intersection(Box a, Box b)
{
    int32_t x = max32(a.x, b.x);
    int32_t y = max32(a.y, b.y);
    return (Box){x, y, min32(a.x + a.width, b.x + b.width) - x, min32(a.y + a.height, b.y + b.height) - y};
}

static inline Box box_union(Box a, Box b)
{
    int32_t x = min32(a.x, b.x);
    int32_t y = min32(a.y, b.y);
    return (Box){x, y, max32(a.x + a.width, b.x + b.width) - x, max32(a.y + a.height, b.y + b.height) - y};
}

/* The side of the largest square of at most `cells` cells. */
static inline int32_t square_root(int32_t cells)
{
    int32_t root = 0;
    for (int32_t bit = 1 << 14; bit; bit >>= 1) {
        root += (root + bit) * (root + bit) <= cells ? bit : 0;
    }
    return root;
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point box_middle(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline int32_t steps_between(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Box run_box(Point a, Point b)
{
    return (Box){min32(a.x, b.x), min32(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static inline bool boxes_overlap(Box a, Box b)
{
    return ((a.x - b.x - b.width) & (b.x - a.x - a.width) & (a.y - b.y - b.height) & (b.y - a.y - a.height))
           < 0;
}

/* The tiles between two boxes along x and along y; below 0 where their spans overlap. */
static inline Point box_gaps(Box a, Box b)
{
    return (Point){max32(a.x - b.x - b.width, b.x - a.x - a.width),
                   max32(a.y - b.y - b.height, b.y - a.y - a.height)};
}

static inline Side side_turned(Side side, int32_t right_turns)
{
    return (Side)(((uint32_t)side + (uint32_t)right_turns) % SIDE_COUNT);
}

/* Whether one goes up or down to pass the side. */
static inline bool side_is_vertical(Side side)
{
    return side == NORTH || side == SOUTH;
}

/* The direction in which a side runs, from its top or left end. */
static inline Side side_along(Side side)
{
    return side_is_vertical(side) ? EAST : SOUTH;
}

/* How far a point lies in a direction. */
static inline int32_t distance_towards(Point point, Side side)
{
    int32_t value = side == EAST || side == WEST ? point.x : point.y;
    return side == EAST || side == SOUTH ? value : -value;
}

/* The coordinate that stays the same on the way through a side. */
static inline int32_t point_across(Point point, Side side)
{
    return side_is_vertical(side) ? point.x : point.y;
}

#endif
