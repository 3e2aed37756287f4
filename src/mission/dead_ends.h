/* Proves a mission safe without trying each set of keys that a player could leave behind. */
#ifndef MISSION_DEAD_ENDS_H
#define MISSION_DEAD_ENDS_H

#include "mission/best_play.h"

/* False only if there is no softlock. In a reversible game, true only if there is one. */
bool may_have_dead_end(BestPlay *play);

#endif
