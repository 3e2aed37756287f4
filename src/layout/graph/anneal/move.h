/* One move of the annealing: a room of a finished floorplan tries other poses, and all stays valid. */
#ifndef LAYOUT_GRAPH_ANNEAL_MOVE_H
#define LAYOUT_GRAPH_ANNEAL_MOVE_H

#include "layout/graph/route.h"

/* What a phase of the annealing is after. */
typedef struct {
    int32_t goal;        /* a link is strained by each tile beyond this length */
    int32_t limit;       /* no link is made longer than this */
    int32_t temperature; /* the chance that a worse pose is taken halves with this much strain */
    int32_t bend_strain;
    bool may_change_prefabs;
} Schedule;

/* A floorplan whose links pull at their rooms. */
typedef struct {
    const GraphConstraints *constraints;
    Floorplan *floorplan;
    Schedule schedule;
    Board board;      /* rooms own their boxes, and links their runs and leads, under ids after the rooms' */
    Route *trial;     /* for each arc of the visited room */
    int32_t *lengths; /* for each link */
    int32_t *urgency; /* for each link, the further strain of a tile beyond the goal */
} Annealer;

Annealer annealer_new(const GraphConstraints *constraints, Floorplan *floorplan);

void annealer_visit(Annealer *annealer, int32_t room);

#endif
