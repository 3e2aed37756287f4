/* What a request can reach beyond itself. */
#ifndef HTTP_CONTEXT_H
#define HTTP_CONTEXT_H

#include "http/inbox.h"
#include "http/metrics.h"
#include "http/quota.h"
#include "http/secrets.h"

/* Common to all threads. A small request only reads it. */
typedef struct {
    const Config *config;
    Secrets secrets;
    Counters *counters; /* one for each I/O thread */
    Pool pool;
    Quota quota;
} Shared;

/* An I/O thread's own. */
typedef struct {
    Shared *shared;
    Counters *counters;
    Inbox inbox;
    int32_t replies_in_pass;
    bool draining;
    Job job;
} Context;

#endif
