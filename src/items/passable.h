/* Whether a room can take one more blocking item. */
#ifndef ITEMS_PASSABLE_H
#define ITEMS_PASSABLE_H

#include "items/obstacles.h"

/* Whether, with `box` blocked, the free floor is still one piece and every blocking item has some beside it.
 */
Passage judge_passage(Space *space, Box box, Job *job);

/* What judge_passage spends on a verdict of PASSAGE_LOST_AT_WALLS, when it gives it again. */
static inline int32_t passable_least_steps(int32_t width, int32_t height)
{
    return 2 * ring_length((Box){0, 0, width, height});
}

/* Call after each claim of an item. */
static inline void passable_note_claim(Space *space, Job *job)
{
    if (space->obstacles && space->last_claim->blocks) {
        obstacles_add(space->obstacles, space->last_claim, job);
    }
}

#endif
