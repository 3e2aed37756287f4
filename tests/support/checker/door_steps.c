/* Measures how far each tile of floor is from a door, on foot. */
#include "support/checker/level.h"

static bool is_beside_passage(const Level *level, Point at)
{
    bool found = false;
    for (Side side = NORTH; side <= WEST; side++) {
        found |= is_passage(tile(level, point_moved(at, side, 1))->kind);
    }
    return found;
}

static void reach_in(Level *level, int32_t *count, Point at, int32_t steps)
{
    if (tile(level, at)->kind == '.' && tile(level, at)->search != level->searches) {
        tile(level, at)->door_steps = steps;
        search_add(level, count, at);
    }
}

/* A warp is a door at no steps. */
void measure_door_steps(Level *level)
{
    Box map = {0, 0, level->width, level->height};
    int32_t count = 0;
    level->searches++;
    for (int32_t i = 0; i < area(map); i++) {
        tile(level, nth_point(map, i))->door_steps = INT32_MAX;
        if (tile(level, nth_point(map, i))->is_warp) {
            reach_in(level, &count, nth_point(map, i), 0);
        }
    }
    for (int32_t i = 0; i < area(map); i++) {
        if (is_beside_passage(level, nth_point(map, i))) {
            reach_in(level, &count, nth_point(map, i), 1);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (Side side = NORTH; side <= WEST; side++) {
            reach_in(level, &count, point_moved(level->queue[i], side, 1),
                     tile(level, level->queue[i])->door_steps + 1);
        }
    }
}
