/* Points, boxes and the four sides. x grows to the right and y downwards. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/types.h"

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

#endif
