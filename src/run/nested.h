/* Errors of a dungeon request that stands inside another. */
#ifndef RUN_NESTED_H
#define RUN_NESTED_H

#include "base/job.h"

/* Puts text before the pointer and the detail of the job's error, and returns false. */
static inline bool nest_error(Job *job, const char *pointer, const char *detail)
{
    const char *whole_pointer = job_format(job, "%s%s", pointer, job->error.pointer);
    const char *whole_detail = job_format(job, "%s%s", detail, job->error.detail);
    ErrorCode code = job->error.code;
    job->error.code = ERROR_NONE;
    return job_fail(job, code, whole_pointer, "%s", whole_detail);
}

#endif
