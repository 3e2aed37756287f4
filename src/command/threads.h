/* Threads on POSIX systems and on Windows. */
#ifndef COMMAND_THREADS_H
#define COMMAND_THREADS_H

#include <stdint.h>

/*
 * Runs `work` on up to `count` threads at once, and returns when all are done. The caller's thread is one of
 * them, so the work is done even if the system gives no other.
 */
void threads_run(int32_t count, void (*work)(void *context), void *context);

int32_t threads_core_count(void);

#endif
