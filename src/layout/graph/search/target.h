/* Where the search would like a room to be. */
#ifndef LAYOUT_GRAPH_SEARCH_TARGET_H
#define LAYOUT_GRAPH_SEARCH_TARGET_H

#include "layout/graph/search/placing.h"

/* Each tile of distance from `point` costs `pull`. */
typedef struct {
    Point point;
    int32_t pull;
    Point heading; /* from the anchor; {0, 0} if any side of it will do */
} Target;

Target room_target(const Placing *placing, int32_t room);

/* Within 7% of the straight distance. */
static inline int32_t rough_length(Point offset)
{
    int32_t x = abs(offset.x);
    int32_t y = abs(offset.y);
    return max32(x, y) + 3 * min32(x, y) / 8;
}

static inline int32_t target_cost(const Target *target, Point middle)
{
    return target->pull * rough_length(point_minus(middle, target->point));
}

/* A side of the anchor to try: mostly one that the heading leaves by. */
static inline Side target_side(const Target *target, Dice *dice)
{
    int32_t total = abs(target->heading.x) + abs(target->heading.y);
    if (total == 0 || dice_below(dice, 4) == 0) {
        return (Side)dice_below(dice, SIDE_COUNT);
    }
    if (dice_below(dice, total) < abs(target->heading.x)) {
        return target->heading.x > 0 ? EAST : WEST;
    }
    return target->heading.y > 0 ? SOUTH : NORTH;
}

#endif
