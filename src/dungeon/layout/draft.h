/*
 * One attempt at a lattice. Between two changes every room has a set of doors that fits it: a change that
 * cannot close the doors it opens, or that takes rooms which are promised elsewhere, is undone.
 */
#ifndef LAYOUT_DRAFT_H
#define LAYOUT_DRAFT_H

#include "dungeon/layout/style.h"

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
    const Brief *brief;
    Job *job;
    Rng *rng;
    Style style;
    Lattice lattice;
    ClosingCosts costs;
    DoorRule boss_rule; /* only the dead ends of the brief's, if it has any */
    Spine spine;
    int32_t boss; /* a node, or NONE */
    int32_t max_depth;
    int32_t promised;  /* rooms kept for the boss, and for specials with templates of their own */
    int32_t dead_ends; /* that assign_roles will need */
    int32_t loops_left;
    int64_t effort_left; /* in steps; an attempt that runs out gives up */

    IntList walls;                 /* where a room may yet be added: node * SIDE_COUNT + side */
    int32_t listed, drawn;         /* the nodes whose walls are listed, and those that drew their doors */
    int32_t corner_scan, row_scan; /* the nodes that start no loop of one room, or of a few */
} Draft;

static inline void draft_spend(Draft *draft, int64_t steps)
{
    draft->effort_left -= steps;
    job_spend(draft->job, steps);
}

static inline Node *draft_node(const Draft *draft, int32_t node)
{
    return &draft->lattice.nodes.at[node];
}

static inline const DoorRule *draft_rule(const Draft *draft, int32_t role)
{
    const Brief *brief = draft->brief;
    if (role == ROLE_BOSS) {
        return &draft->boss_rule;
    }
    return role >= ROLE_SPECIAL ? &brief->special_rules[role - ROLE_SPECIAL] : &brief->rules[role];
}

/* Lets the walls that were drawn in vain be drawn again. */
static inline void draft_restore_walls(Draft *draft)
{
    draft->walls.count = draft->listed = 0;
}

static inline int32_t draft_missing_dead_ends(const Draft *draft)
{
    return max32(0, draft->dead_ends - draft->lattice.dead_ends);
}

/* The rooms that are neither made nor promised. */
static inline int32_t draft_spare(const Draft *draft)
{
    return draft->brief->spec->rooms - draft->lattice.rooms - draft->promised
           - draft_missing_dead_ends(draft);
}

static inline int32_t draft_stretch(const Draft *draft, int32_t step)
{
    return ((step + 1) * draft->brief->spec->locks - 1) / draft->spine.length;
}

/* The door sets that a room could still get, if it had doors on `sides` too. */
DoorSets draft_options(const Draft *draft, int32_t node, Sides sides);

/* Whether the cell beside a node may take a room that is joined to that node alone. */
static inline bool draft_is_open(const Draft *draft, int32_t node, Side side)
{
    Point cell = lattice_beside(&draft->lattice, node, side);
    return lattice_is_free(&draft->lattice, cell)
           && !(draft->brief->apart
                && lattice_touching(&draft->lattice, cell, ALL_SIDES & ~side_bit(side_opposite(side))));
}

/* Whether the next junction of a corridor stays without a room. */
bool draft_skips_junction(Draft *draft);

/* Adds a room on an open side, at the end of any passages. Its doors, and the node's, may not fit yet. */
int32_t draft_extend(Draft *draft, int32_t node, Side side, int32_t role);

/* Adds the fewest rooms that make a node's doors fit. */
bool draft_fit(Draft *draft, int32_t node);

/* The same for a node, and then for all nodes from `first` on. */
bool draft_close(Draft *draft, int32_t node, int32_t first);

/* Keeps the nodes from `first` on, if their doors are `closed` and there are rooms and depth for them. */
bool draft_commit(Draft *draft, int32_t first, bool closed);

/* Adds a room beside a node and closes the doors of both, or changes nothing. Returns the room, or NONE. */
int32_t draft_branch(Draft *draft, int32_t node, Side side, int32_t role);

/* The same on any side. */
int32_t draft_branch_anywhere(Draft *draft, int32_t node, int32_t role);

/* Draws a node's doors by weight, from the sets that have those on `sides`, and adds the rooms behind them.
 */
bool draft_draw_doors(Draft *draft, int32_t node, Sides sides);

/* The parts of an attempt, in spine.c, ring.c, loops.c and growth.c. Each is false if it finds no place. */
bool lay_spine(Draft *draft);
bool lay_ring(Draft *draft);
bool add_loop(Draft *draft);
bool grow_from_wall(Draft *draft, int32_t role);

/* Spends the spare rooms on loops, side rooms for keys, and growth. */
Lack spend_spare_rooms(Draft *draft);

/* Builds the whole lattice. */
Lack complete_draft(Draft *draft);

#endif
