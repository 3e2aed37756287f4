#include "daemon/pool.h"

#include "daemon/complain.h"

#include <stdlib.h>
#include <sys/resource.h>

/* So that small requests stay quick while every core has a large one. Only Linux sets this by thread. */
static void yield_to_io_threads(void)
{
#ifdef __linux__
    enum { NICENESS = 5 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}

/* Call with the lock held. NULL once the pool is closed and empty. */
static Task *wait_for_task(Pool *pool)
{
    while (!pool->first && !pool->closed) {
        pthread_cond_wait(&pool->wake, &pool->lock);
    }
    Task *task = pool->first;
    if (task) {
        pool->first = task->next;
        pool->load.waiting--;
        pool->load.running++;
    }
    return task;
}

static void *work(void *context)
{
    Pool *pool = context;
    yield_to_io_threads();
    pthread_mutex_lock(&pool->lock);
    for (Task *task = wait_for_task(pool); task; task = wait_for_task(pool)) {
        pthread_mutex_unlock(&pool->lock);
        Job job = {0};
        task->run(task, &job);
        job_free(&job);
        pthread_mutex_lock(&pool->lock);
        pool->load.running--;
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool pool_start(Pool *pool, int32_t workers, int32_t queue_limit)
{
    *pool = (Pool){.queue_limit = queue_limit, .workers.at = calloc((size_t)workers, sizeof(pthread_t))};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    if (!pool->workers.at) {
        return complain("out of memory");
    }
    for (; pool->workers.count < workers; pool->workers.count++) {
        int error = pthread_create(&pool->workers.at[pool->workers.count], NULL, work, pool);
        if (error) {
            return complain("cannot start a worker: %s", strerror(error));
        }
    }
    return true;
}

bool pool_submit(Pool *pool, Task *task)
{
    pthread_mutex_lock(&pool->lock);
    bool has_room = pool->load.waiting + pool->load.running < pool->workers.count + pool->queue_limit;
    if (has_room) {
        task->next = NULL;
        *(pool->first ? &pool->last->next : &pool->first) = task;
        pool->last = task;
        pool->load.waiting++;
        pthread_cond_signal(&pool->wake);
    }
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

PoolLoad pool_load(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = pool->load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}

void pool_stop(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pthread_cond_broadcast(&pool->wake);
    pthread_mutex_unlock(&pool->lock);
    for (int32_t i = 0; i < pool->workers.count; i++) {
        pthread_join(pool->workers.at[i], NULL);
    }
    free(pool->workers.at);
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
}
