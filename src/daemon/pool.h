/*
 * Worker threads for large requests, behind a bounded queue.
 *
 * A client that has left looks just like one that has only closed its sending side. The task of either is
 * "deserted": it may use a worker that nobody else wants, and is called off as soon as it is in the way.
 */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include "base/job.h"
#include "daemon/clock.h"

#include <pthread.h>

/* The first member of whatever the work needs. */
typedef struct Task {
    void (*run)(struct Task *task, Job *job);
    void (*finish)(struct Task *task); /* the pool's last use of the task, whether or not it ran */
    int socket;                        /* the client's */
    bool deserted, called_off;
    struct Task *next;
} Task;

typedef struct {
    int32_t waiting, running;
} PoolLoad;

typedef struct {
    struct Pool *pool;
    pthread_t thread;
    Task *task; /* NULL while idle */
} Worker;

typedef struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Task *first, **end; /* the queue, and the link that ends it */
    PoolLoad load;
    int32_t queue_limit;
    Microseconds next_sweep;
    Microseconds drain_end;
    bool draining, closed;
    LIST(Worker) workers;
} Pool;

/* Complains if it fails. Call pool_stop either way. */
bool pool_start(Pool *pool, int32_t workers, int32_t queue_limit);

/* False if every worker is busy and the queue is full, not counting deserted tasks. */
bool pool_submit(Pool *pool, Task *task);

PoolLoad pool_load(Pool *pool);

/* From now on every deserted task is in the way, and from `end` on every task is called off. */
void pool_drain(Pool *pool, Microseconds end);

/* Runs what is queued, and waits for the workers. */
void pool_stop(Pool *pool);

#endif
