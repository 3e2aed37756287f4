/*
 * TLS connections that have yet to send a request. With epoll, libmicrohttpd retries a handshake in every
 * pass while it waits for the client, and so never lets the thread sleep. Such a connection is suspended, and
 * watched from here until its client speaks.
 */
#ifndef DAEMON_HANDSHAKES_H
#define DAEMON_HANDSHAKES_H

#include "daemon/waitlist.h"

#include <microhttpd.h>
#include <stdbool.h>

typedef struct {
    Wait link; /* first, so that a Wait leads to its handshake */
    struct MHD_Connection *connection;
    int socket;
    int32_t silent_passes;
} Handshake;

typedef struct {
    Wait awake;
    int watcher; /* readable when a suspended one can go on; -1 without TLS or without epoll */
} Handshakes;

/* Call handshakes_close even if it fails. */
bool handshakes_open(Handshakes *all, bool tls);
void handshakes_close(const Handshakes *all);

void handshake_begin(Handshakes *all, Handshake *handshake, struct MHD_Connection *connection, int socket);

static inline void handshake_end(Handshake *handshake)
{
    wait_cancel(&handshake->link);
}

/* Call after each pass. */
void handshakes_suspend_silent(Handshakes *all);

/* Call when `watcher` is readable. */
void handshakes_resume_ready(Handshakes *all);

#endif
