#include "command/crew.h"

#include "command/console.h"
#include "command/threads.h"

#include <stdatomic.h>
#include <stdio.h>

enum { BAR_COLUMNS = 30 };

typedef struct {
    CrewTask *task;
    void *tasks;
    int32_t count;
    atomic_int next;
} Round;

static void take_tasks(void *context)
{
    Round *round = context;
    Job job = {0};
    for (int32_t index = round->next++; index < round->count; index = round->next++) {
        round->task(round->tasks, index, &job);
    }
    job_free(&job);
}

static void run_all(const Crew *crew, CrewTask *task, void *tasks, int32_t count)
{
    Round round = {task, tasks, count, 0};
    threads_run(min32(crew->size, count), take_tasks, &round);
}

static int32_t shown_percent = NONE;
static int shown_columns;

void crew_end_progress(void)
{
    if (shown_percent != NONE) {
        /* With spaces, since a Windows console may not know the escape that erases a line. */
        fprintf(stderr, "\r%*s\r", shown_columns, "");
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
        shown_columns = fprintf(stderr, "\r[%-*.*s] %2d%%  %d of %d seeds", BAR_COLUMNS,
                                percent * BAR_COLUMNS / 100, bar, percent, done, total);
    }
}

Crew crew_new(int32_t threads)
{
    int32_t size = threads ? threads : threads_core_count();
    return (Crew){max32(min32(size, MOST_THREADS), 1), run_all,
                  console_is_terminal(stderr) ? show_progress : NULL};
}
