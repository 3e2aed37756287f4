/*
 * An I/O thread. Each runs a libmicrohttpd daemon of its own and is the only thread to touch it, so
 * connections and their deadlines need no lock.
 */
#ifndef DAEMON_LOOP_H
#define DAEMON_LOOP_H

#include "daemon/io_thread.h"

typedef struct Loop Loop;

/* NULL after a complaint. */
Loop *loop_start(Shared *shared, Counters *counters, int32_t connection_limit);

/* Takes MESSAGE_ACCEPTED and MESSAGE_DRAIN. */
void loop_post(Loop *loop, const Message *message);

/* Waits until a loop that was told to drain has no connection left, and frees it. */
void loop_finish(Loop *loop);

#endif
