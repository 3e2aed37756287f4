#include "command/threads.h"

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    void (*work)(void *context);
    void *context;
} Task;

#ifdef _WIN32
#include <process.h>
#include <windows.h>

typedef HANDLE Thread;

static unsigned __stdcall run_task(void *context)
{
    const Task *task = context;
    task->work(task->context);
    return 0;
}

static bool start_thread(Thread *thread, Task *task)
{
    *thread = (HANDLE)_beginthreadex(NULL, 0, run_task, task, 0, NULL);
    return *thread != NULL;
}

static void join_thread(Thread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

int32_t threads_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int32_t)system.dwNumberOfProcessors;
}
#else
#include <pthread.h>
#include <unistd.h>

typedef pthread_t Thread;

static void *run_task(void *context)
{
    const Task *task = context;
    task->work(task->context);
    return NULL;
}

static bool start_thread(Thread *thread, Task *task)
{
    return pthread_create(thread, NULL, run_task, task) == 0;
}

static void join_thread(Thread thread)
{
    pthread_join(thread, NULL);
}

int32_t threads_core_count(void)
{
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}
#endif

void threads_run(int32_t count, void (*work)(void *context), void *context)
{
    Task task = {work, context};
    Thread *others = count > 1 ? calloc((size_t)count - 1, sizeof(Thread)) : NULL;
    int32_t started = 0;
    while (others && started < count - 1 && start_thread(&others[started], &task)) {
        started++;
    }
    work(context);
    for (int32_t i = 0; i < started; i++) {
        join_thread(others[i]);
    }
    free(others);
}
