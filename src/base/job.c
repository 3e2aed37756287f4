#include "base/job.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { FIRST_CAPACITY = 8 };

/* About a millisecond. */
enum { SLICE_STEPS = 1 << 18 };

static void hand_out_steps(Job *job, int64_t steps)
{
    job->steps_left = job->supervisor.says_stop && steps > SLICE_STEPS ? SLICE_STEPS : steps;
    job->steps_withheld = steps - job->steps_left;
}

void job_start(Job *job, Budget budget)
{
    arena_reset(&job->arena);
    job->budget = budget;
    hand_out_steps(job, budget.steps);
    job->outside_bytes = 0;
    job->over_budget = false;
    job->error.code = ERROR_NONE;
    job->error.violations = (ViolationList){0};
}

void job_free(Job *job)
{
    arena_free(&job->arena);
}

bool job_run(Job *job, bool (*work)(Job *job, void *context), void *context)
{
    if (setjmp(job->escape)) {
        return false;
    }
    return work(job, context);
}

bool job_try(Job *job, bool (*work)(Job *job, void *context), void *context, Error *refusal)
{
    if (work(job, context)) {
        return true;
    }
    *refusal = job->error;
    job->error.code = ERROR_NONE;
    job->error.violations = (ViolationList){0};
    return false;
}

int64_t job_steps_spent(const Job *job)
{
    return job->budget.steps - job->steps_left - job->steps_withheld;
}

bool job_fail(Job *job, ErrorCode code, const char *pointer, const char *format, ...)
{
    Error *error = &job->error;
    if (error->code == ERROR_NONE) {
        error->code = code;
        snprintf(error->pointer, sizeof error->pointer, "%s", pointer);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->detail, sizeof error->detail, format, arguments);
        va_end(arguments);
    }
    return false;
}

const char *job_format(Job *job, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    job_spend(job, 32 + (int64_t)size / 4);
    char *text = JOB_ARRAY(job, char, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

bool job_has_memory(Job *job, size_t bytes)
{
    size_t limit = job->budget.memory_bytes;
    if (bytes <= limit && job->arena.reserved + job->outside_bytes <= limit - bytes) {
        return true;
    }
    job->over_budget = true;
    return job_fail(job, ERROR_LIMIT_EXCEEDED, "",
                    "The request needs more than the memory limit of %zu MiB. Ask for less at once.",
                    limit >> 20);
}

void *job_take_from_new_block(Job *job, size_t bytes)
{
    if (!job_has_memory(job, arena_block_size(bytes)) || !arena_grow(&job->arena, bytes)) {
        job_abandon(job);
    }
    return arena_take(&job->arena, bytes);
}

void job_abandon(Job *job)
{
    job_fail(job, ERROR_OUT_OF_MEMORY, "", "The system has no memory for this request now. Try again.");
    longjmp(job->escape, 1);
}

void job_out_of_steps(Job *job)
{
    job->over_budget = true;
    job_fail(job, ERROR_LIMIT_EXCEEDED, "",
             "The request needs more than the steps limit of %" PRId64 ". Ask for less at once.",
             job->budget.steps);
    job_abandon(job);
}

void job_start_next_slice(Job *job)
{
    int64_t steps = job->steps_left + job->steps_withheld;
    if (steps < 0) {
        job_out_of_steps(job);
    }
    hand_out_steps(job, steps);
    if (job->supervisor.says_stop(job->supervisor.context)) {
        job_fail(job, ERROR_OVERLOADED, "", "The request was called off before it was finished. Try again.");
        job_abandon(job);
    }
}

void *job_extend(Job *job, void *elements, int32_t count, size_t size)
{
    if (count == 0) {
        return job_take(job, FIRST_CAPACITY, size);
    }
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return full ? memcpy(job_take(job, 2 * (size_t)count, size), elements, (size_t)count * size) : elements;
}
