/* Plays a small floor plan in every order, room by room. It shares only the plan's type with the solver. */
#ifndef MISSIONS_PLAYER_H
#define MISSIONS_PLAYER_H

#include "mission/floor_plan.h"

enum { PLAYER_MOST_ROOMS = 28, PLAYER_MOST_LINKS = 30 };

/* Lengths count rooms, and are 0 where there is no such walk. */
typedef struct {
    int32_t shortest_win, shortest_stranding;
    uint32_t entered; /* a bit for each room that some play enters, even after the boss */
} Findings;

typedef enum { WALK_IS_ILLEGAL, WALK_WINS, WALK_STRANDS, WALK_GOES_ON } WalkEnd;

Findings play_every_order(const FloorPlan *plan, Job *job);

/* A walk that goes on after the boss is illegal. */
WalkEnd play_walk(const FloorPlan *plan, IntList rooms, Job *job);

#endif
