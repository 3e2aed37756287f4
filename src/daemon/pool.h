/* Worker threads for large requests, behind a bounded queue. */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include "base/job.h"

#include <pthread.h>

/* The first member of whatever the work needs. The pool does not touch a task once `run` has begun. */
typedef struct Task {
    void (*run)(struct Task *task, Job *job);
    struct Task *next;
} Task;

typedef struct {
    int32_t waiting, running;
} PoolLoad;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Task *first, *last;
    PoolLoad load;
    int32_t queue_limit;
    bool closed;
    LIST(pthread_t) workers;
} Pool;

/* Complains if it fails. Call pool_stop either way. */
bool pool_start(Pool *pool, int32_t workers, int32_t queue_limit);

/* False if every worker is busy and the queue is full. */
bool pool_submit(Pool *pool, Task *task);

PoolLoad pool_load(Pool *pool);

/* Runs what is queued, and waits for the workers. */
void pool_stop(Pool *pool);

#endif
