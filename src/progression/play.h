/* What follows from the links, locks and keys of a version 2 floor. */
#ifndef PROGRESSION_PLAY_H
#define PROGRESSION_PLAY_H

#include "level/stage.h"

/* Follows links in a direction that they allow. No way leads through a room of type secret. */
void measure_room_depths(Job *job, Dungeon *dungeon);

/* Sets each zone and, if it is empty, the solution: a mission with authored locks must bring its own. */
Stage trace_play;

#endif
