/* Version 2's tiles for the entrance, the boss, the keys, the ends of warps and the exit. */
#ifndef PROGRESSION_MARKER_MARKS_H
#define PROGRESSION_MARKER_MARKS_H

#include "level/stage.h"

typedef enum { PLACE_ENTRANCE, KEEP_ENTRANCE } EntranceRule;

/* Reads the rooms' shapes and origins. False, with no error, if a room has too few tiles. */
bool try_place_marks(Job *job, Dungeon *dungeon, EntranceRule entrance);

/* The same with PLACE_ENTRANCE, and with an error. */
Stage place_marks_on_markers;

/* Places the exit, once the other marks have their tiles. False, with no error, if no tile is free. */
bool try_place_exit(Job *job, Dungeon *dungeon);

#endif
