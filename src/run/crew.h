/* Threads that a program lends to a survey, whose result is the same with any number of them. */
#ifndef RUN_CREW_H
#define RUN_CREW_H

#include "base/job.h"

/* Does task `index` of several. `job` is the calling thread's own, and is started anew. */
typedef void CrewTask(void *tasks, int32_t index, Job *job);

typedef struct Crew {
    int32_t size;
    /* Returns when all `count` tasks are done. */
    void (*run_all)(const struct Crew *crew, CrewTask *task, void *tasks, int32_t count);
    /* May be NULL. */
    void (*show_progress)(const struct Crew *crew, int32_t done, int32_t total);
} Crew;

#endif
