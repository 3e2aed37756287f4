/* The threads of a survey, and its progress on a terminal. */
#ifndef COMMAND_CREW_H
#define COMMAND_CREW_H

#include "run/crew.h"

enum { MOST_THREADS = 256 };

/* With 0 threads, one for each core. */
Crew crew_new(int32_t threads);

/* Clears the line of progress, if there is one. */
void crew_end_progress(void);

#endif
