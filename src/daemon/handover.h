/* The way of a large request from its I/O thread to a worker, and back. */
#ifndef DAEMON_HANDOVER_H
#define DAEMON_HANDOVER_H

#include "daemon/io_thread.h"

typedef struct {
    Task task;          /* first, so that a Task leads to its handover */
    Exchange *exchange; /* NULL between large requests */
    const Inbox *inbox;
} Handover;

/*
 * Call when an exchange is at EXCHANGE_NEEDS_WORKER. False if it has its answer now. Otherwise it is the
 * pool's: suspend its connection until MESSAGE_WORK_DONE, and then call again.
 */
bool handover_advance(Handover *handover, Exchange *exchange, IoThread *thread, int socket);

#endif
