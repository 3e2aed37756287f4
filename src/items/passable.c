#include "items/passable.h"

/* 0, 1, or 2 for any more. */
static int32_t count_to_two(uint64_t bits)
{
    return (bits != 0) + ((bits & (bits - 1)) != 0);
}

/* Most spots have no item beside them and at most one stretch of wall around them, which bit masks show. */
static bool is_plainly_harmless(const Space *space, Box box)
{
    int32_t shift = (box.x - 1) & 63;
    if (shift + box.width + 2 > 64) {
        return false;
    }
    Point corner = {box.x - 1, box.y - 1};
    const uint64_t *free_row = bitgrid_word(&space->free_floor, corner);
    const uint64_t *floor_row = space->room->floor->words + (free_row - space->free_floor.words);
    uint64_t left = UINT64_C(1) << shift;
    uint64_t right = left << (box.width + 1);
    uint64_t middle = right - 2 * left;
    ptrdiff_t stride = space->free_floor.stride;
    ptrdiff_t last = (box.height + 1) * stride;
    uint64_t top = free_row[0];
    uint64_t bottom = free_row[last];
    if (((floor_row[0] ^ top) | (floor_row[last] ^ bottom)) & middle) {
        return false;
    }

    /* On the way around, clockwise, a stretch ends where a free tile follows one that is not. */
    int32_t stretches = count_to_two(~top & top >> 1 & (left | middle))
                        + count_to_two(bottom & ~(bottom >> 1) & (left | middle));
    uint64_t free_beside = (top | bottom) & middle;
    for (ptrdiff_t i = stride;; i += stride) {
        uint64_t above = free_row[i - stride];
        stretches += ((~above & free_row[i] & right) != 0) + ((above & ~free_row[i] & left) != 0);
        if (i == last) {
            return stretches <= 1 && free_beside;
        }
        if ((floor_row[i] ^ free_row[i]) & (left | right)) {
            return false;
        }
        free_beside |= free_row[i] & (left | right);
    }
}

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

Passage judge_passage(Space *space, Box box, Job *job)
{
    job_spend(job, passable_least_steps(box.width, box.height));
    if (is_plainly_harmless(space, box)) {
        return PASSAGE_KEPT;
    }
    if (!space->obstacles) {
        if (!has_free_side(&space->free_floor, box)) {
            return PASSAGE_LOST_AT_WALLS;
        }
        space->obstacles = obstacles_new(space, job);
    }
    return obstacles_judge(space->obstacles, box, job);
}
