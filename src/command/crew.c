#include "command/crew.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_COLUMNS = 30 };

typedef struct {
    CrewTask *task;
    void *tasks;
    int32_t count;
    atomic_int next;
} Round;

static void *take_tasks(void *context)
{
    Round *round = context;
    Job job = {0};
    for (int32_t index = round->next++; index < round->count; index = round->next++) {
        round->task(round->tasks, index, &job);
    }
    job_free(&job);
    return NULL;
}

/* The caller works too, so the round ends even if the system gives no thread. */
static void run_all(const Crew *crew, CrewTask *task, void *tasks, int32_t count)
{
    Round round = {task, tasks, count, 0};
    pthread_t threads[MOST_THREADS];
    int32_t started = 0;
    while (started < min32(crew->size, count) - 1
           && pthread_create(&threads[started], NULL, take_tasks, &round) == 0) {
        started++;
    }
    take_tasks(&round);
    for (int32_t i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}

static int32_t shown_percent = NONE;

void crew_end_progress(void)
{
    if (shown_percent != NONE) {
        fputs("\r\033[K", stderr);
        shown_percent = NONE;
    }
}

static void show_progress(const Crew *crew, int32_t done, int32_t total)
{
    static const char bar[BAR_COLUMNS + 1] = "##############################";
    (void)crew;
    int32_t percent = done * 100 / total;
    if (done == total) {
        crew_end_progress();
    } else if (percent != shown_percent) {
        shown_percent = percent;
        fprintf(stderr, "\r[%-*.*s] %2d%%  %d of %d seeds", BAR_COLUMNS, percent * BAR_COLUMNS / 100, bar,
                percent, done, total);
    }
}

Crew crew_new(int32_t threads)
{
    int32_t size = threads ? threads : (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
    return (Crew){max32(min32(size, MOST_THREADS), 1), run_all, isatty(STDERR_FILENO) ? show_progress : NULL};
}
