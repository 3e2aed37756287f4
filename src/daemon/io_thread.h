/* What a connection can reach beyond itself. */
#ifndef DAEMON_IO_THREAD_H
#define DAEMON_IO_THREAD_H

#include "daemon/credentials.h"
#include "daemon/inbox.h"
#include "daemon/metrics.h"
#include "daemon/reloader.h"
#include "http/exchange.h"

/* Common to all threads. A small request only reads it. */
typedef struct {
    const Config *config;
    Credentials credentials;
    Site site;
    Counters *counters; /* one for each I/O thread */
    Pool pool;
    Reloader reloader;
} Shared;

typedef struct {
    Responder responder; /* first, so that a Responder leads to its thread */
    Shared *shared;
    Counters *counters;
    Inbox inbox;
} IoThread;

#endif
