/* Finds a lattice that meets a request, for any of the three generated layouts. */
#ifndef LAYOUT_SEARCH_H
#define LAYOUT_SEARCH_H

#include "dungeon/layout/door_rule.h"
#include "dungeon/layout/lattice.h"
#include "dungeon/spec.h"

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
} Brief;

/* What an attempt could not provide. */
typedef enum {
    LACKS_NOTHING,
    LACKS_ROOMS,
    LACKS_LOCKS,
    LACKS_LOOPS,
    LACKS_SPECIALS,
    LACKS_SECRETS,
    LACKS_TILES,
    LACK_COUNT
} Lack;

/* Any room may have any doors. */
Brief brief_new(const DungeonSpec *spec, int32_t cell_tiles);

/* The rooms that the specials want as dead ends. */
int32_t dead_end_specials(const DungeonSpec *spec);

/* Whether the request asks for anything that a free draw can lack. */
bool needs_steering(const DungeonSpec *spec);

/* Whether this succeeds never depends on the seed. If not, it returns what most attempts lacked. */
Lack search_lattice(const Brief *brief, Job *job, const Seed *seed, Lattice *out);

#endif
