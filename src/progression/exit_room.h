/* The room of a run's stairs. */
#ifndef PROGRESSION_EXIT_ROOM_H
#define PROGRESSION_EXIT_ROOM_H

#include "level/stage.h"

/* The nearest room with the marker "exit" that lies open behind the boss, or else the boss room. */
int32_t choose_exit_room(Job *job, const Dungeon *dungeon);

#endif
