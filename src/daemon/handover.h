/* The way of a large request from its I/O thread to a worker, and back. */
#ifndef DAEMON_HANDOVER_H
#define DAEMON_HANDOVER_H

#include "daemon/io_thread.h"

typedef struct {
    Task task; /* first, so that a Task leads to its handover */
    Exchange *exchange;
    const Inbox *inbox;
} Handover;

/* False if the pool is full. Otherwise the exchange is the worker's until it posts MESSAGE_WORK_DONE. */
bool handover_start(Handover *handover, Exchange *exchange, IoThread *thread);

#endif
