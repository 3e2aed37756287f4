/* What has been placed so far, and whether something more fits. */
#ifndef LAYOUT_GRAPH_BOARD_H
#define LAYOUT_GRAPH_BOARD_H

#include "layout/graph/floorplan.h"

/*
 * A room's box, a straight run of corridor outside all rooms, or one box of a port's lead. A lead is also an
 * exposed piece if it lies open to more than its own run, and so needs a wall outside its room's box.
 */
typedef enum { PIECE_ROOM, PIECE_RUN, PIECE_LEAD, PIECE_EXPOSED, PIECE_KINDS } PieceKind;

typedef struct {
    Box box;
    int32_t owner; /* the room that it comes and goes with */
} Piece;

typedef struct {
    Piece *at;
    int32_t count, capacity;
    int32_t settled; /* the pieces after these are on trial */
} PieceList;

typedef struct BoardEntry BoardEntry;

/* Square cells of the plane, wrapped onto a fixed table, each with a list of the pieces that reach into it.
 */
typedef struct {
    Job *job;
    int32_t side;
    BoardEntry **cells;
    BoardEntry *unused;
    int32_t *versions;    /* for each owner; an entry of an earlier version has been removed */
    int32_t shared_walls; /* 1 if two rooms' boxes may overlap by their walls, or else 0 */
    PieceList nearby[PIECE_KINDS];
    int32_t blocker; /* the owner of the piece that the last failed test met */
} Board;

Board board_new(Job *job, int32_t owners, bool shared_walls);

/* Makes `nearby` the pieces that reach into the window. The tests below see only those. */
void board_look(Board *board, Box window);

bool board_room_fits(Board *board, Box box);

/* Whether a link of this width can use a port whose exit is at this place. */
bool board_lead_fits(Board *board, const Port *port, Point exit, int32_t width, Edge ends);

/* Whether a route keeps clear of all else. `ends` are its two rooms, which must be nearby. */
bool board_route_fits(Board *board, const Route *route, Edge ends);

/* Both add pieces on trial, which the tests see. */
void board_try_room(Board *board, int32_t room, Box box);
void board_try_route(Board *board, int32_t owner, const Route *route);

/* Ends a trial, one way or the other. */
void board_keep(Board *board);
void board_undo(Board *board);

void board_remove(Board *board, int32_t owner);

#endif
