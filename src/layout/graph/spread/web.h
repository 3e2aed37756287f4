/* A graph as knots and ropes in the plane, free of tiles and doors. */
#ifndef LAYOUT_GRAPH_SPREAD_WEB_H
#define LAYOUT_GRAPH_SPREAD_WEB_H

#include "layout/graph/spread/knot.h"
#include "layout/graph/spread/skeleton.h"

/* A straight piece of rope, between two knots. */
typedef struct {
    int32_t from, to, rope;
} Stretch;

/* Rooms and ropes have the skeleton's numbers. The beads follow the last of all rooms. */
typedef struct {
    const GraphConstraints *whole;
    const Skeleton *skeleton;
    int64_t effort;       /* what is left; at 0 the web is given up */
    int32_t pitch;        /* in tiles */
    int32_t margin;       /* in tiles; two rooms that are closer have no space for a link */
    int32_t gap;          /* that two knots' boxes keep between them */
    int32_t rooms, ropes; /* those that have grown so far */
    bool coils_clockwise;
    const Prefab **prefabs;
    int32_t *ungrown; /* for each room, the rooms that it keeps space for */
    Knot *knots;
    int32_t knot_end, capacity;
    LIST(Stretch) stretches; /* rope by rope, each from its start */
} Web;

/* A web in the shape of a floorplan of the skeleton. */
Web web_new(const GraphConstraints *whole, const Skeleton *skeleton, const Floorplan *floorplan);

/* Grows the next room, with its rope. */
void web_add_room(Web *web, Point at);

/* Adds beads to long stretches, and drops those that no longer bend their rope. */
void web_restring(Web *web);

int32_t longest_rope(const Web *web);

/* Knots are visited from 0 while below knot_end. */
static inline int32_t next_knot(const Web *web, int32_t knot)
{
    return knot + 1 == web->rooms ? web->whole->graph->node_count : knot + 1;
}

static inline bool web_has_loops(const Web *web)
{
    return web->ropes >= web->rooms;
}

static inline void web_spend(Web *web, int64_t steps)
{
    web->effort -= steps;
    job_spend(web->whole->job, steps);
}

#endif
