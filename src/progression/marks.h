/* The tiles of the entrance, the boss and the keys. */
#ifndef PROGRESSION_MARKS_H
#define PROGRESSION_MARKS_H

#include "level/stage.h"

Stage place_marks;

#endif
