/* Links of any shape: the cheapest way from a room's doors, tile by tile, through a window of the board. */
#ifndef LAYOUT_GRAPH_SPREAD_MAZE_H
#define LAYOUT_GRAPH_SPREAD_MAZE_H

#include "base/heap.h"
#include "layout/graph/route.h"
#include "layout/graph/spread/web.h"

typedef struct {
    Web *web; /* whose effort it spends */
    Board *board;
    const int32_t *cuts; /* for each owner on the board, how often it was in the way; it gets dearer to cut */
    int32_t capacity;
    Box window;
    uint8_t *tolls, *marks;
    int32_t *costs;
    Heap open;
} Maze;

/* Looks at a window of the board, for one search. False if that is too much. */
bool maze_open(Maze *maze, Box window);

/* Makes it dear to touch a line, along which another link has yet to be laid. */
void maze_reserve(Maze *maze, Point from, Point to);

/* Where it must, the way cuts through other links, and then does not fit the board. */
bool maze_link(Maze *maze, End from, End to, Route *route);

#endif
