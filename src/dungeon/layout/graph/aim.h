/* Where the search would like a room to be. */
#ifndef LAYOUT_GRAPH_AIM_H
#define LAYOUT_GRAPH_AIM_H

#include "dungeon/layout/graph/place.h"

/* Each tile of distance from `point` costs `pull`. */
typedef struct {
    Point point;
    int32_t pull;
    Point heading; /* from the anchor; {0, 0} if any side of it will do */
} Aim;

Aim aim_room(const Placing *placing, int32_t room);

/* Within 7% of the straight distance. */
static inline int32_t rough_length(Point offset)
{
    int32_t x = abs(offset.x);
    int32_t y = abs(offset.y);
    return max32(x, y) + 3 * min32(x, y) / 8;
}

static inline int32_t aim_cost(const Aim *aim, Point middle)
{
    return aim->pull * rough_length(point_minus(middle, aim->point));
}

/* A side of the anchor to try: mostly one that the heading leaves by. */
static inline Side aim_side(const Aim *aim, Dice *dice)
{
    int32_t total = abs(aim->heading.x) + abs(aim->heading.y);
    if (total == 0 || dice_below(dice, 4) == 0) {
        return (Side)dice_below(dice, SIDE_COUNT);
    }
    if (dice_below(dice, total) < abs(aim->heading.x)) {
        return aim->heading.x > 0 ? EAST : WEST;
    }
    return aim->heading.y > 0 ? SOUTH : NORTH;
}

#endif
