/*
 * What one request may use: an arena, a budget of memory and steps, and a place for its error.
 *
 * Running out of memory or steps leaves the work by longjmp and makes job_run return false. All of a job's
 * memory is in its arena, so nothing leaks, and no caller has to check an allocation.
 */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include "base/arena.h"
#include "base/error.h"

#include <setjmp.h>
#include <string.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    size_t memory_bytes;
    int64_t steps;
} Budget;

/* Lets a job's owner call it off. `says_stop` is asked on the job's thread, after each slice of steps. */
typedef struct {
    bool (*says_stop)(void *context); /* NULL if the job always runs to its end */
    void *context;
} Supervisor;

typedef struct {
    Arena arena;
    Budget budget;
    int64_t steps_left;     /* of the current slice, which without a supervisor is the whole budget */
    int64_t steps_withheld; /* for later slices */
    Supervisor supervisor;  /* set by the owner, and kept by job_start */
    size_t outside_bytes;   /* counted against the budget, but not in the arena: the reply */
    bool over_budget;
    Error error;
    jmp_buf escape;
} Job;

/* Starts a request on a job that is all zero or was used before. */
void job_start(Job *job, Budget budget);

void job_free(Job *job);

/* Runs `work`, and returns false if it did, or if it ran out of memory or steps. */
bool job_run(Job *job, bool (*work)(Job *job, void *context), void *context);

/*
 * Runs a part of the work whose refusal the caller can go on from. On false, `refusal` has the error, and the
 * job has none. Running out of memory or steps still leaves job_run.
 */
bool job_try(Job *job, bool (*work)(Job *job, void *context), void *context, Error *refusal);

/* The steps that were spent since job_start. */
int64_t job_steps_spent(const Job *job);

/* Records the error unless one is there already, and returns false. `pointer` is a JSON Pointer, or "". */
bool job_fail(Job *job, ErrorCode code, const char *pointer, const char *format, ...) PRINTF_LIKE(4);

/* Formats into the arena: for pointers such as "/items/3/min", and for names. */
const char *job_format(Job *job, const char *format, ...) PRINTF_LIKE(2);

/* Whether `bytes` more fit the memory budget. Records the error if not. */
bool job_has_memory(Job *job, size_t bytes);

/* The slow path of job_take. */
void *job_take_from_new_block(Job *job, size_t bytes);

/* Leaves the work. With no error recorded, the cause is that the system refused memory. */
_Noreturn void job_abandon(Job *job);

_Noreturn void job_out_of_steps(Job *job);

/* The slow path of job_spend. Leaves the work if the budget is spent, or if the supervisor says so. */
__attribute__((cold)) void job_start_next_slice(Job *job);

/* Uninitialised memory for `count` elements. Never NULL. */
static inline void *job_take(Job *job, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        bytes = SIZE_MAX;
    }
    if (bytes < job->arena.left) {
        return arena_take(&job->arena, bytes);
    }
    return job_take_from_new_block(job, bytes);
}

static inline void *job_take_filled(Job *job, size_t count, size_t size, int byte)
{
    void *taken = job_take(job, count, size);
    return memset(taken, byte, count * size);
}

#define JOB_ARRAY(job, Type, count) ((Type *)job_take(job, (size_t)(count), sizeof(Type)))
#define JOB_ZEROED(job, Type, count) ((Type *)job_take_filled(job, (size_t)(count), sizeof(Type), 0))

/* `count` indexes, all NONE. */
static inline int32_t *job_nones(Job *job, size_t count)
{
    return job_take_filled(job, count, sizeof(int32_t), 0xff);
}

/* Room for one more element in an array of `count` that only this function has ever allocated. */
void *job_extend(Job *job, void *elements, int32_t count, size_t size);

/* Appends to a LIST that started empty, and yields the new element, uninitialised. */
#define LIST_PUSH(job, list) \
    ((list).at = job_extend(job, (list).at, (list).count, sizeof *(list).at), &(list).at[(list).count++])

/* Scratch memory: job_release frees all that was taken since job_mark. */
static inline ArenaMark job_mark(const Job *job)
{
    return job->arena;
}

static inline void job_release(Job *job, ArenaMark mark)
{
    arena_release(&job->arena, mark);
}

/*
 * Charges for work; a step is a few nanoseconds of it. Every loop whose length a request controls pays, since
 * the daemon also tells small requests from large ones by their steps. No result may depend on the steps
 * left.
 */
static inline void job_spend(Job *job, int64_t steps)
{
    job->steps_left -= steps;
    if (job->steps_left < 0) {
        job_start_next_slice(job);
    }
}

/* Leaves at once if work that will spend at least this much cannot finish. */
static inline void job_expect(Job *job, int64_t steps)
{
    if (steps > job->steps_left + job->steps_withheld) {
        job_out_of_steps(job);
    }
}

#endif
