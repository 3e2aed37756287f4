/* What the worst play can do. */
#ifndef MISSION_SOFTLOCK_H
#define MISSION_SOFTLOCK_H

#include "mission/best_play.h"

/* For a game that can be won: the rooms of a shortest walk after which it cannot. Empty if there is none. */
IntList find_stranding_walk(BestPlay *play);

#endif
