#ifndef DAEMON_CLOCK_H
#define DAEMON_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Microseconds;
#define SECOND INT64_C(1000000)

static inline Microseconds clock_read(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline Microseconds clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

#endif
