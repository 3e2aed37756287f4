/* A point of a web, and the arithmetic of the forces on it. */
#ifndef LAYOUT_GRAPH_SPREAD_KNOT_H
#define LAYOUT_GRAPH_SPREAD_KNOT_H

#include "base/geometry.h"

/* A web's lengths are in parts of the usual distance between two linked rooms, whatever their size. */
enum { WEB_PITCH = 256 };

/* A speed of FORCE_UNIT moves a knot by one part. No move is longer than a third of FULL_CLEARANCE. */
enum { FORCE_UNIT = 64, FULL_CLEARANCE = 144 };

/* A room, or a bead at which a rope bends. */
typedef struct {
    Point at, speed;
    Point half;        /* from its middle to a corner of its box */
    int32_t halo;      /* the radius of the space that it keeps for the twigs that it has yet to grow */
    int32_t rope;      /* of a bead; NONE for a room */
    int32_t clearance; /* no other knot or rope was nearer at the last move */
} Knot;

/* An offset of this length, stretched to another. */
static inline Point resized(Point offset, int32_t length, int32_t wanted)
{
    enum { ONE = 1 << 16 };
    int64_t factor = (int64_t)wanted * ONE / max32(length, 1);
    return (Point){(int32_t)(offset.x * factor / ONE), (int32_t)(offset.y * factor / ONE)};
}

static inline Point reversed(Point offset)
{
    return (Point){-offset.x, -offset.y};
}

/* A force along x or along y, to the side that the offset is on. */
static inline Point along_axis(Point offset, bool along_x, int32_t strength)
{
    return along_x ? (Point){offset.x < 0 ? -strength : strength, 0}
                   : (Point){0, offset.y < 0 ? -strength : strength};
}

static inline int64_t dot_product(Point a, Point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t cross_product(Point a, Point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* Between two knots' boxes along x and along y; below 0 where their spans overlap. */
static inline Point knot_gaps(const Knot *a, const Knot *b)
{
    return (Point){abs(a->at.x - b->at.x) - a->half.x - b->half.x,
                   abs(a->at.y - b->at.y) - a->half.y - b->half.y};
}

static inline int32_t halo_push(const Knot *a, const Knot *b, int32_t distance)
{
    enum { HALO_PUSH = 7 };
    return max32(a->halo + b->halo - distance, 0) * HALO_PUSH;
}

/* The force acts on `b`, and its opposite on `a`. */
static inline void push_apart(Knot *a, Knot *b, Point force)
{
    a->speed = point_minus(a->speed, force);
    b->speed = point_sum(b->speed, force);
}

#endif
