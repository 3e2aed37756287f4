/* Whether a room can take one more blocking item. */
#ifndef ITEMS_PASSABLE_H
#define ITEMS_PASSABLE_H

#include "items/obstacles.h"

/* 0, 1, or 2 for any more. */
static inline int32_t count_to_two(uint64_t bits)
{
    return (bits != 0) + ((bits & (bits - 1)) != 0);
}

/* Most spots have no item beside them and at most one stretch of wall around them, which bit masks show. */
static ALWAYS_INLINE bool is_plainly_harmless(const Space *space, Box box)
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

Passage judge_in_full(Space *space, Box box, Job *job);

/* Those of a verdict's item_steps come on top. */
static inline int32_t steps_to_judge(int32_t width, int32_t height)
{
    return 2 * ring_length((Box){0, 0, width, height});
}

static ALWAYS_INLINE Passage judge_passage(Space *space, Box box, Job *job)
{
    job_spend(job, steps_to_judge(box.width, box.height));
    int32_t item_steps = space->obstacles ? obstacles_recall(space->obstacles, box) : NONE;
    if (item_steps != NONE) {
        job_spend(job, item_steps);
        return (Passage){false, item_steps};
    }
    return is_plainly_harmless(space, box) ? (Passage){true, 0} : judge_in_full(space, box, job);
}

/* Call after each claim of an item. */
static inline void passable_note_claim(Space *space, Job *job)
{
    if (space->obstacles && space->last_claim->blocks) {
        obstacles_add(space->obstacles, space->last_claim, job);
    }
}

#endif
