/* Counts of what the daemon did, and their Prometheus text. */
#ifndef DAEMON_METRICS_H
#define DAEMON_METRICS_H

#include "daemon/clock.h"
#include "daemon/pool.h"
#include "http/answer.h"

#include <stdatomic.h>

/* Only one thread writes a counter, so it needs no locked instruction. */
typedef _Atomic int64_t Counter;

typedef enum { DROP_IDLE, DROP_SLOW_REQUEST, DROP_SLOW_READER, DROP_EVICTED, DROP_REASON_COUNT } DropReason;

enum { STATUS_COUNT = 12, BUCKET_COUNT = 13 };

typedef struct {
    Counter by_status[STATUS_COUNT];
    Counter by_duration[BUCKET_COUNT];
    Counter microseconds, bytes;
} EndpointCounters;

/* Each I/O thread has its own. */
typedef struct {
    EndpointCounters endpoints[ENDPOINT_COUNT];
    Counter connections;
    Counter dropped[DROP_REASON_COUNT];
} Counters;

typedef struct {
    Counter presets;       /* in use */
    Counter done, refused; /* reloads */
} ReloadCounters;

static inline int64_t counter_value(const Counter *counter)
{
    return atomic_load_explicit((Counter *)counter, memory_order_relaxed);
}

static inline void counter_add(Counter *counter, int64_t amount)
{
    atomic_store_explicit(counter, counter_value(counter) + amount, memory_order_relaxed);
}

/* What the metrics and the access log know of a reply. None of it is a client's text. */
typedef struct {
    Endpoint endpoint;
    Method method;
    int status;
    size_t bytes;
    Microseconds duration;
} ReplyRecord;

void metrics_count(Counters *counters, const ReplyRecord *record);

/* False if there is no memory for the text. */
bool metrics_report(const Counters *threads, int32_t thread_count, PoolLoad load, size_t buffered_bytes,
                    const ReloadCounters *reloads, Answer *answer);

#endif
