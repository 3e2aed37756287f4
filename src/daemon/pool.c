#include "daemon/pool.h"

#include "daemon/complain.h"
#include "daemon/peer.h"

#include <stdlib.h>
#include <sys/resource.h>

/* How often the queue is searched for deserted tasks, which hold a connection and a body each. */
#define SWEEP_INTERVAL (SECOND / 20)

/* So that small requests stay quick while every core has a large one. Only Linux sets this by thread. */
static void yield_to_io_threads(void)
{
#ifdef __linux__
    enum { NICENESS = 5 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}

/* This and the next five functions need the lock. */
static bool is_deserted(Task *task)
{
    task->deserted = task->deserted || peer_has_closed(task->socket);
    return task->deserted;
}

static bool is_crowded(const Pool *pool)
{
    return pool->draining || pool->load.waiting + pool->load.running > pool->workers.count;
}

static bool has_room(Pool *pool)
{
    int32_t room = pool->workers.count + pool->queue_limit - pool->load.waiting - pool->load.running;
    for (int32_t i = 0; room <= 0 && i < pool->workers.count; i++) {
        Task *task = pool->workers.at[i].task;
        room += task && is_deserted(task);
    }
    for (Task *task = pool->first; room <= 0 && task; task = task->next) {
        room += is_deserted(task);
    }
    return room > 0;
}

static Task *dequeue(Pool *pool, Task **link)
{
    Task *task = *link;
    *link = task->next;
    if (!*link) {
        pool->end = link;
    }
    pool->load.waiting--;
    return task;
}

/* Returns them as a chain. */
static Task *dequeue_deserted(Pool *pool)
{
    Task *chain = NULL;
    for (Task **link = &pool->first; *link;) {
        if (is_deserted(*link)) {
            Task *task = dequeue(pool, link);
            task->called_off = true;
            task->next = chain;
            chain = task;
        } else {
            link = &(*link)->next;
        }
    }
    return chain;
}

/* NULL once the pool is closed and empty. */
static Task *wait_for_task(Pool *pool)
{
    while (!pool->first && !pool->closed) {
        pthread_cond_wait(&pool->wake, &pool->lock);
    }
    return pool->first ? dequeue(pool, &pool->first) : NULL;
}

/* Asked before a task and between its slices. It sweeps the queue too, since no worker is free to. */
static bool must_give_way(void *context)
{
    Worker *worker = context;
    Pool *pool = worker->pool;
    Microseconds now = clock_now();
    Task *swept = NULL;
    pthread_mutex_lock(&pool->lock);
    if (is_crowded(pool) && now >= pool->next_sweep) {
        swept = dequeue_deserted(pool);
        pool->next_sweep = now + SWEEP_INTERVAL;
    }
    bool called_off =
        (is_crowded(pool) && is_deserted(worker->task)) || (pool->draining && now >= pool->drain_end);
    worker->task->called_off |= called_off;
    pthread_mutex_unlock(&pool->lock);
    while (swept) {
        Task *task = swept;
        swept = task->next;
        task->finish(task);
    }
    return called_off;
}

static Task *take_task(Worker *worker)
{
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    Task *task = worker->task = wait_for_task(pool);
    pool->load.running += task != NULL;
    pthread_mutex_unlock(&pool->lock);
    return task;
}

static void become_idle(Worker *worker)
{
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    worker->task = NULL;
    pool->load.running--;
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *context)
{
    Worker *worker = context;
    yield_to_io_threads();
    for (Task *task = take_task(worker); task; task = take_task(worker)) {
        Job job = {.supervisor = {must_give_way, worker}};
        if (!must_give_way(worker)) {
            task->run(task, &job);
        }
        /* Before the client can have its reply, so that its next request finds the worker free. */
        become_idle(worker);
        task->finish(task);
        job_free(&job);
    }
    return NULL;
}

bool pool_start(Pool *pool, int32_t workers, int32_t queue_limit)
{
    *pool = (Pool){.end = &pool->first,
                   .queue_limit = queue_limit,
                   .workers.at = calloc((size_t)workers, sizeof(Worker))};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    if (!pool->workers.at) {
        return complain("out of memory");
    }
    for (; pool->workers.count < workers; pool->workers.count++) {
        Worker *worker = &pool->workers.at[pool->workers.count];
        worker->pool = pool;
        int error = pthread_create(&worker->thread, NULL, work, worker);
        if (error) {
            return complain("cannot start a worker: %s", strerror(error));
        }
    }
    return true;
}

bool pool_submit(Pool *pool, Task *task)
{
    pthread_mutex_lock(&pool->lock);
    bool accepted = has_room(pool);
    if (accepted) {
        task->next = NULL;
        *pool->end = task;
        pool->end = &task->next;
        pool->load.waiting++;
        pthread_cond_signal(&pool->wake);
    }
    pthread_mutex_unlock(&pool->lock);
    return accepted;
}

PoolLoad pool_load(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = pool->load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}

void pool_drain(Pool *pool, Microseconds end)
{
    pthread_mutex_lock(&pool->lock);
    pool->draining = true;
    pool->drain_end = end;
    pthread_mutex_unlock(&pool->lock);
}

void pool_stop(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pthread_cond_broadcast(&pool->wake);
    pthread_mutex_unlock(&pool->lock);
    for (int32_t i = 0; i < pool->workers.count; i++) {
        pthread_join(pool->workers.at[i].thread, NULL);
    }
    free(pool->workers.at);
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
}
