/* The corridors layout before anything is dug: a box for each cave and junction, and lanes between them. */
#ifndef LAYOUT_CAVES_CAVE_MAP_H
#define LAYOUT_CAVES_CAVE_MAP_H

#include "level/dice.h"
#include "level/dungeon.h"

/* A cave, or a junction, which is a square as wide as a door. */
typedef struct {
    Box box; /* the bound of its floor */
    Box cell;
    Point size;               /* that it is meant to have; its box is never smaller */
    int32_t legs[SIDE_COUNT]; /* each may be NONE */
    bool is_junction;
} Hollow;

/* The part of a link between two cells that touch. It runs east or south, whichever way its link does. */
typedef struct {
    int32_t hollows[2];
    Side heading;
    int32_t doors[2];    /* the top or left end of each, across the heading */
    int32_t least, most; /* bounds on its length, doors included */
    Box lane;            /* between the doors; no other leg and no hollow comes within a tile of it */
} Leg;

typedef struct {
    Job *job;
    Dice dice;
    int32_t door_width;
    int32_t winding;      /* in percent */
    LIST(Hollow) hollows; /* by node of the lattice */
    LIST(Leg) legs;       /* link by link, each from its `from` room */
    BitGrid taken;        /* every box and lane */
} CaveMap;

/* A box as a leg sees it, with x along the heading. Doing this twice gives the box back. */
static inline Box box_along(Box box, Side heading)
{
    return heading == EAST ? box : (Box){box.y, box.x, box.height, box.width};
}

/* Whether a box and a wall around it are on the map, and on nothing that is taken. */
bool cave_map_is_free(const CaveMap *map, Box box);

/* Sets a leg's lane to the least that joins its doors. */
void fit_lane(const CaveMap *map, Leg *leg);

/* Moves and shrinks the hollows, from the middle of their cells, as far as the legs' bounds allow. */
void scatter_hollows(CaveMap *map);

/* Gives a link its width, doorways, corridor and path. */
void dig_tunnel(CaveMap *map, Link *link, int32_t start, Leg *legs, int32_t count);

#endif
