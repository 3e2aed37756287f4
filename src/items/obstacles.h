/* The walls and blocking items of a room, and which of them are connected. */
#ifndef ITEMS_OBSTACLES_H
#define ITEMS_OBSTACLES_H

#include "items/space.h"

typedef struct Obstacles Obstacles;

/* What blocking a box does to the way through a room. It is lost at walls if no item had to be looked at. */
typedef enum { PASSAGE_KEPT, PASSAGE_LOST_AT_WALLS, PASSAGE_LOST } Passage;

/* The tiles around a box, corners too. */
static inline int32_t ring_length(Box box)
{
    return 2 * (box.width + box.height) + 4;
}

Obstacles *obstacles_new(const Space *space, Job *job);

void obstacles_add(Obstacles *obstacles, const Claim *blocker, Job *job);

/* `box` is free floor. */
Passage obstacles_judge(Obstacles *obstacles, Box box, Job *job);

#endif
