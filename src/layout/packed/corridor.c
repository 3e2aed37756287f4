#include "layout/packed/corridor.h"

enum { MOST_BENDS = 6, HALLWAY_PERCENT = 36, HALLWAY_SPREAD = 5, WINDING_SPREAD = 12 };

static bool by_winding(Packing *packing)
{
    return rng_below(packing->rng, DECIMAL_ONE) < packing->spec->winding;
}

int32_t draw_corridor_length(Packing *packing, int32_t walls, int32_t shortest, int32_t longest)
{
    int32_t least = max32(shortest - walls, -1);
    int32_t most = max32(longest - walls, least);
    if (packing->tactics.in_rows || least == most) {
        return least;
    }
    /* Hallways are the exception on every floor, and not just on average. */
    int32_t roll = rng_below(packing->rng, 100);
    if (100 * roll < HALLWAY_PERCENT * packing->tactics.size_percent
        && 3 * packing->long_links <= packing->dungeon->links.count) {
        int32_t spread = HALLWAY_SPREAD + (int32_t)(WINDING_SPREAD * packing->spec->winding / DECIMAL_ONE);
        int32_t first = min32(max32(least + 1, 3), most);
        return rng_between(packing->rng, first,
                           min32(first + spread * packing->spec->door_width / 2 + spread / 2, most));
    }
    /* Two doors with no tile between them look like a mistake. */
    bool steps_out = least < 0 ? roll >= 85 : roll >= 50;
    return steps_out && most >= 1 ? max32(least, 1) : least;
}

bool draw_corridor_turn(Packing *packing, int32_t length, int32_t width)
{
    return length > width + 1 && !packing->tactics.in_rows && by_winding(packing)
           && rng_below(packing->rng, 2);
}

Course draw_corridor(Packing *packing, DoorSpot door, int32_t lane, int32_t width, int32_t length,
                     Side heading)
{
    Course course = {.doors[0] = door};
    /* A square of the corridor's width moves along it. Every run between two bends leaves room for a wall. */
    Point at = square_outside(door, lane, width);
    int32_t moves = length - width;
    int32_t bends = heading != door.side;
    while (bends + 2 <= MOST_BENDS && moves >= (bends + 1) * (width + 1) + 1 && !packing->tactics.in_rows
           && by_winding(packing)) {
        bends += 2;
    }
    Side going = door.side;
    /* It jogs to one side. Back and forth, it would look like a coil. */
    Side aside = heading;
    if (bends > 0 && heading == door.side) {
        aside = side_turned(heading, 1 + 2 * rng_below(packing->rng, 2));
    }
    if (bends > 0) {
        course.bends.at = JOB_ARRAY(packing->job, Point, bends);
        moves = max32(moves - (bends - 1) * (width + 1), 0);
    }
    for (int32_t i = 0; i < bends; i++) {
        int32_t extra = rng_below(packing->rng, min32(2 * moves / (bends + 1 - i), moves) + 1);
        moves -= extra;
        at = point_moved(at, going, extra + (i > 0 ? width + 1 : 0));
        course.bends.at[course.bends.count++] = at;
        going = i % 2 ? door.side : aside;
    }
    at = point_moved(at, going, moves + (going == EAST || going == SOUTH ? width : 1));
    course.doors[1] = (DoorSpot){at, side_opposite(going), width, 1};
    return course;
}
