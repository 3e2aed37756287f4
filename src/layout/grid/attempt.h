/*
 * One attempt at a lattice. Between two changes every room has a set of doors that fits it: a change that
 * cannot close the doors it opens, or that takes rooms which are promised elsewhere, is undone.
 */
#ifndef LAYOUT_GRID_ATTEMPT_H
#define LAYOUT_GRID_ATTEMPT_H

#include "layout/grid/strategy.h"

/* Both in cells. */
enum { MOST_PASSAGES_IN_A_ROW = 2, LONGEST_DETOUR = 7 };

/* The way from the entrance through every lock. It has one stretch for each lock, which keeps a bridge. */
typedef struct {
    int32_t length;
    int32_t *nodes;   /* by depth */
    bool *bypassed;   /* by step: whether a loop leads around it */
    int32_t *bridges; /* by stretch */
    bool *has_side;   /* by stretch: whether a room branches off it */
} Spine;

typedef struct {
    const GridConstraints *constraints;
    Job *job;
    Rng *rng;
    Strategy strategy;
    Lattice lattice;
    ClosingCosts costs;
    DoorRule boss_rule; /* only the dead ends of the constraints' rule, if it has any */
    Spine spine;
    int32_t boss; /* a node, or NONE */
    int32_t max_depth;
    int32_t promised;  /* rooms kept for the boss, and for specials with templates of their own */
    int32_t dead_ends; /* that assign_roles will need */
    int32_t loops_left;
    int64_t effort_left; /* an attempt that runs out gives up */

    IntList walls;                 /* where a room may yet be added: node * SIDE_COUNT + side */
    int32_t listed, drawn;         /* the nodes whose walls are listed, and those that drew their doors */
    int32_t corner_scan, row_scan; /* the nodes that start no loop of one room, or of a few */
} Attempt;

/*
 * Effort decides when an attempt gives up, and so shapes levels: its amounts may never change. What the work
 * costs the job is STEPS_PER_EFFORT, which may.
 */
static inline void attempt_use_effort(Attempt *attempt, int64_t effort)
{
    enum { STEPS_PER_EFFORT = 1 };
    attempt->effort_left -= effort;
    job_spend(attempt->job, STEPS_PER_EFFORT * effort);
}

static inline Node *attempt_node(const Attempt *attempt, int32_t node)
{
    return &attempt->lattice.nodes.at[node];
}

static inline const DoorRule *attempt_rule(const Attempt *attempt, int32_t role)
{
    const GridConstraints *constraints = attempt->constraints;
    if (role == ROLE_BOSS) {
        return &attempt->boss_rule;
    }
    return role >= ROLE_SPECIAL ? &constraints->special_rules[role - ROLE_SPECIAL]
                                : &constraints->rules[role];
}

/* Lets the walls that were drawn in vain be drawn again. */
static inline void attempt_restore_walls(Attempt *attempt)
{
    attempt->walls.count = attempt->listed = 0;
}

static inline int32_t attempt_missing_dead_ends(const Attempt *attempt)
{
    return max32(0, attempt->dead_ends - attempt->lattice.dead_ends);
}

/* The rooms that are neither made nor promised. */
static inline int32_t attempt_spare(const Attempt *attempt)
{
    return attempt->constraints->spec->rooms - attempt->lattice.rooms - attempt->promised
           - attempt_missing_dead_ends(attempt);
}

static inline int32_t attempt_stretch(const Attempt *attempt, int32_t step)
{
    return ((step + 1) * attempt->constraints->spec->locks - 1) / attempt->spine.length;
}

/* The door sets that a room could still get, if it had doors on `sides` too. */
DoorSets attempt_options(const Attempt *attempt, int32_t node, Sides sides);

/* Whether the cell beside a node may take a room that is joined to that node alone. */
static inline bool attempt_is_open(const Attempt *attempt, int32_t node, Side side)
{
    Point cell = lattice_beside(&attempt->lattice, node, side);
    return lattice_is_free(&attempt->lattice, cell)
           && !(attempt->constraints->apart
                && lattice_touching(&attempt->lattice, cell, ALL_SIDES & ~side_bit(side_opposite(side))));
}

/* Whether the next junction of a corridor stays without a room. */
bool attempt_skips_junction(Attempt *attempt);

/* Adds a room on an open side, at the end of any passages. Its doors, and the node's, may not fit yet. */
int32_t attempt_extend(Attempt *attempt, int32_t node, Side side, int32_t role);

/* Adds the fewest rooms that make a node's doors fit. */
bool attempt_fit(Attempt *attempt, int32_t node);

/* The same for a node, and then for all nodes from `first` on. */
bool attempt_close(Attempt *attempt, int32_t node, int32_t first);

/* Keeps the nodes from `first` on, if their doors are `closed` and there are rooms and depth for them. */
bool attempt_commit(Attempt *attempt, int32_t first, bool closed);

/* Adds a room beside a node and closes the doors of both, or changes nothing. Returns the room, or NONE. */
int32_t attempt_branch(Attempt *attempt, int32_t node, Side side, int32_t role);

/* The same on any side. */
int32_t attempt_branch_anywhere(Attempt *attempt, int32_t node, int32_t role);

/* Draws a node's doors by weight, from the sets that have those on `sides`, and adds the rooms behind them.
 */
bool attempt_draw_doors(Attempt *attempt, int32_t node, Sides sides);

/* The parts of an attempt, in spine.c, ring.c, loops.c and growth.c. Each is false if it finds no place. */
bool lay_spine(Attempt *attempt);
bool lay_ring(Attempt *attempt);
bool add_loop(Attempt *attempt);
bool grow_from_wall(Attempt *attempt, int32_t role);

/* Spends the spare rooms on loops, side rooms for keys, and growth. */
Unmet spend_spare_rooms(Attempt *attempt);

/* Builds the whole lattice. */
Unmet build_lattice(Attempt *attempt);

#endif
