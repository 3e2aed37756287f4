/* How one attempt at a lattice goes about it. */
#ifndef LAYOUT_GRID_STRATEGY_H
#define LAYOUT_GRID_STRATEGY_H

#include "layout/grid/constraints.h"
#include "rng/rng.h"

typedef enum {
    BOSS_ENDS_PATH,     /* and no other room may grow deeper */
    BOSS_ADDED_LAST,    /* behind the deepest room */
    BOSS_TAKES_DEEPEST, /* which may be no dead end */
} BossPlan;

typedef enum {
    WALK_WANDERS,
    WALK_SPIRALS, /* packs most rooms */
    WALK_OUTWARD,
    WALK_RUNS, /* outward and mostly straight, which leaves most free cells beside it */
    WALK_COUNT
} Walk;

/* A trunk through the entrance, a rib every third cell and dead ends between: the densest tree, near enough.
 */
typedef struct {
    bool is_used, is_upright;
    int32_t phase; /* 0 to 5 */
} Fishbone;

typedef struct {
    BossPlan boss;
    Walk walk;
    int32_t path_length;
    bool tight;       /* spends no room and no cell on looks */
    bool bare_loops;  /* a loop may run through junctions that get no room */
    bool any_row;     /* a block of loops grows on any side, and not on each in turn */
    bool beyond_path; /* grows only from the end of the main path */
    int32_t ring;     /* if not 0, the rooms of a loop that stands in for the main path */
    Fishbone fishbone;
} Strategy;

/* The first attempts play best. Later ones try anything that may pack more in. */
Strategy choose_strategy(const GridConstraints *constraints, Rng *rng, Phase phase, int32_t number);

#endif
