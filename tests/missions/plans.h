/* Floor plans for tests and the benchmark: small random ones, and large ones of known shapes. */
#ifndef MISSIONS_PLANS_H
#define MISSIONS_PLANS_H

#include "mission/floor_plan.h"
#include "rng/rng.h"

/* Connected and planar, with every kind of door and key, in a mix that differs from plan to plan. */
FloorPlan random_plan(Job *job, Rng *rng, int32_t rooms);

typedef enum {
    LASTING_CHAIN,  /* each stage has a side room with its own lasting key, then that key's door */
    LASTING_LEDGES, /* the same, and a ledge down to the next stage */
    LASTING_HUB,    /* the hub's wings each have a key, and the doors to a ledge need them all */
    SMALL_CHAIN,    /* each stage has two small keys, a locked closet, and a locked door onwards */
    SMALL_LEDGES,   /* each stage has a small key, its door, a spare key, and a ledge */
    SMALL_HUB,      /* one small key, and wings that each take one and give one */
    SMALL_PIT,      /* wings with small keys, and a ledge into a pit that holds the key to its way out */
    SHAPE_COUNT
} PlanShape;

extern const char *const shape_names[SHAPE_COUNT];

/* Safe and winnable. Each key's room is at the end of `padding` plain ones. */
FloorPlan shaped_plan(Job *job, PlanShape shape, int32_t stages, int32_t padding);

/* The plan as a graph with free rules. Nodes are named by their numbers. */
GraphSpec plan_as_graph(Job *job, const FloorPlan *plan);

#endif
