/* Which sets of doors a room may end up with, and how much each is favoured. */
#ifndef LAYOUT_GRID_DOOR_RULE_H
#define LAYOUT_GRID_DOOR_RULE_H

#include "base/geometry.h"

/* A set of sets of doors: bit n stands for the Sides n. */
typedef uint32_t DoorSets;

enum {
    DOOR_SET_COUNT = ALL_SIDES + 1,
    EVERY_DOOR_SET = 0xfffe,
    DEAD_END_SETS = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8,
    STRAIGHT_SETS = 1 << 5 | 1 << 10,
    BEND_SETS = 1 << 3 | 1 << 6 | 1 << 12 | 1 << 9,
    FORK_SETS = EVERY_DOOR_SET & ~(DEAD_END_SETS | STRAIGHT_SETS | BEND_SETS),
    /* More rooms than any door that can be closed at all takes. */
    NEVER_CLOSES = 1000,
};

typedef struct {
    DoorSets fits;
    int32_t weights[DOOR_SET_COUNT]; /* positive for the sets that fit, and at most 1 << 24 */
} DoorRule;

static inline bool door_sets_have(DoorSets sets, Sides doors)
{
    return sets >> doors & 1;
}

/* The sets that fit and include `doors`. */
static inline DoorSets door_rule_including(const DoorRule *rule, Sides doors)
{
    return rule->fits & (doors & 1 ? 0xaaaaU : ~0U) & (doors & 2 ? 0xccccU : ~0U)
           & (doors & 4 ? 0xf0f0U : ~0U) & (doors & 8 ? 0xff00U : ~0U);
}

/* Favours none of the sets. */
DoorRule door_rule_even(DoorSets fits);

/* The fewest rooms that close a door on each side, if nothing is in their way. */
typedef struct {
    int32_t rooms[SIDE_COUNT];
} ClosingCosts;

ClosingCosts closing_costs(const DoorRule *normal);

/* The rooms that close all of `doors`. */
int32_t closing_cost(const ClosingCosts *costs, Sides doors);

/* The fewest rooms that give a room with `doors` a set that fits, or NEVER_CLOSES. */
int32_t fitting_cost(const ClosingCosts *costs, const DoorRule *rule, Sides doors);

#endif
