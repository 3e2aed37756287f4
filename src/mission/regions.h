/* A game with its freely joined rooms merged, and what holds of it in every state of play. */
#ifndef MISSION_REGIONS_H
#define MISSION_REGIONS_H

#include "mission/game.h"

typedef struct {
    Game *game;
    /* The boss room is a region of its own. Edges may repeat, and a door that only wastes keys is a loop. */
    Graph graph;
    int32_t *doors;       /* by edge */
    int32_t *of_room;     /* by room */
    int32_t *first_room;  /* by region */
    int32_t *first_stash; /* by region: a room with keys, or NONE */
    int32_t *next_stash;  /* by room: another in its region, or NONE */
    bool *leads_to_boss;  /* by region: with no key */
    bool *is_won;         /* by region: whatever the player does from there, it leads_to_boss */
    bool is_reversible;   /* until the game is won, the player can always go back to every room entered */
    bool has_spending, has_one_ways;

    Word **futures; /* by region, once asked for: the mask of forget_the_past */
    int32_t *queue; /* scratch */
} Regions;

Regions regions_new(Game *game);

static inline Crossing region_crossing(const Regions *regions, int32_t region, Arc arc)
{
    return crossing_from(&regions->graph, region, arc, regions->doors[arc.edge]);
}

static inline int32_t region_after(const Regions *regions, Crossing crossing)
{
    return regions->of_room[crossing_end(regions->game, crossing)];
}

/* Whether it is a one-way door that may leave the player with no way back. */
static inline bool is_drop(const Regions *regions, Crossing crossing)
{
    return crossing_door(regions->game, crossing)->one_way
           && region_after(regions, crossing) != region_after(regions, reversed(crossing));
}

typedef bool CrossingTest(const Regions *regions, Crossing crossing, const void *context);

/* Locks aside, whether it can be crossed from the start. */
CrossingTest direction_allows;

/* With every door open, whether it can be crossed before the game is won. */
CrossingTest is_possible_before_boss;

/* Adds to the marked regions all that they lead to, or that lead to them, by crossings that pass the test. */
void spread_forwards(const Regions *regions, bool *marked, CrossingTest *test, const void *context);
void spread_backwards(const Regions *regions, bool *marked, CrossingTest *test, const void *context);

/* Clears what play from the state's room can no longer meet, so that states with one future are equal. */
void forget_the_past(Regions *regions, Word *state);

/*
 * By room: whether a player who leaves its keys behind might miss them after a drop. Taking any other key
 * cannot hide a softlock.
 */
bool *find_missable_stashes(const Regions *regions);

#endif
