/* What a lattice must meet. */
#ifndef LAYOUT_GRID_CONSTRAINTS_H
#define LAYOUT_GRID_CONSTRAINTS_H

#include "layout/grid/door_rule.h"
#include "layout/grid/lattice.h"
#include "level/spec.h"

/* A request, and what its layout adds to it. */
typedef struct {
    const DungeonSpec *spec;
    int32_t cell_tiles;    /* the most tiles that a cell takes on the map */
    bool apart;            /* rooms touch only where a door joins them */
    bool even_draw;        /* nothing is steered, unless the grid jams again and again */
    bool draws_doors;      /* each new room draws its doors by weight */
    Decimal passage_share; /* the chance that a corridor runs on through a junction */
    DoorRule rules[ROLE_SECRET];
    /* By special, or NULL: one whose rule has sets is typed by the plan, since not every room can take it. */
    const DoorRule *special_rules;
} GridConstraints;

/* What an attempt could not provide. */
typedef enum {
    UNMET_NOTHING,
    UNMET_ROOMS,
    UNMET_LOCKS,
    UNMET_LOOPS,
    UNMET_SPECIALS,
    UNMET_SECRETS,
    UNMET_TILES,
    UNMET_DEPTH,
    UNMET_TEMPLATES,
    UNMET_COUNT
} Unmet;

/* Any room may have any doors. */
GridConstraints constraints_new(const DungeonSpec *spec, int32_t cell_tiles);

/* Whether the request asks for anything that a free draw can lack. */
bool needs_steering(const DungeonSpec *spec);

/* The last phase may give up the even draw, or a boss room that is a dead end. */
typedef enum { PHASE_GOOD, PHASE_ANY } Phase;

#endif
