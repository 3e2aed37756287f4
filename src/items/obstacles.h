/* The walls and blocking items of a room, and which of them are connected. */
#ifndef ITEMS_OBSTACLES_H
#define ITEMS_OBSTACLES_H

#include "items/space.h"

/* Obstacles are numbered from 1. A free tile is 0, or -1 - item_steps if blocking it was refused. */
typedef struct Obstacles {
    int32_t *tiles;
    int32_t width, height;
    struct Obstacle *at;
    int32_t *sets;
    int32_t last;
    int32_t walk;
} Obstacles;

/* A verdict on blocking a box. */
typedef struct {
    bool is_kept;       /* the free floor is still one piece, and every blocking item has some beside it */
    int32_t item_steps; /* the price of looking at the items around the box */
} Passage;

/* Such a verdict holds until an item comes to stand at the box. */
static inline bool is_lost_at_walls(Passage passage)
{
    return !passage.is_kept && passage.item_steps == 0;
}

/* The tiles around a box, corners too. */
static inline int32_t ring_length(Box box)
{
    return 2 * (box.width + box.height) + 4;
}

Obstacles *obstacles_new(const Space *space, Job *job);

void obstacles_add(Obstacles *obstacles, const Claim *blocker, Job *job);

/* The item_steps with which this box was refused, if it is one tile and the verdict still holds. Or NONE. */
static inline int32_t obstacles_recall(const Obstacles *obstacles, Box box)
{
    return box.width == 1 && box.height == 1 ? -1 - obstacles->tiles[box.y * obstacles->width + box.x] : NONE;
}

/* `box` is free floor. */
Passage obstacles_judge(Obstacles *obstacles, Box box);

#endif
