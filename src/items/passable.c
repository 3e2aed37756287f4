#include "items/passable.h"

static bool has_free_side(const BitGrid *free_floor, Box box)
{
    for (int32_t x = box.x; x < box.x + box.width; x++) {
        if (bitgrid_has(free_floor, (Point){x, box.y - 1})
            || bitgrid_has(free_floor, (Point){x, box.y + box.height})) {
            return true;
        }
    }
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        if (bitgrid_has(free_floor, (Point){box.x - 1, y})
            || bitgrid_has(free_floor, (Point){box.x + box.width, y})) {
            return true;
        }
    }
    return false;
}

Passage judge_in_full(Space *space, Box box, Job *job)
{
    if (!space->obstacles) {
        if (!has_free_side(&space->free_floor, box)) {
            return (Passage){false, 0};
        }
        space->obstacles = obstacles_new(space, job);
    }
    Passage passage = obstacles_judge(space->obstacles, box);
    job_spend(job, passage.item_steps);
    return passage;
}
