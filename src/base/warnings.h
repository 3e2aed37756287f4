/* What a request may do, and surely does by mistake. */
#ifndef BASE_WARNINGS_H
#define BASE_WARNINGS_H

#include "base/job.h"

typedef struct {
    const char *code, *pointer, *detail;
} Warning;

typedef LIST(Warning) WarningList;

/* More would tell a reader nothing new. */
enum { MOST_WARNINGS = 100 };

static inline void warn(WarningList *warnings, Warning warning, Job *job)
{
    if (warnings->count < MOST_WARNINGS) {
        *LIST_PUSH(job, *warnings) = warning;
    }
}

#endif
