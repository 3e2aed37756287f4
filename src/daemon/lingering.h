/*
 * Sockets that libmicrohttpd has finished with while the end of a reply is still on its way. A closed socket
 * answers any input, such as a pipelined request, with a reset, and that would throw the rest of the reply
 * away.
 */
#ifndef DAEMON_LINGERING_H
#define DAEMON_LINGERING_H

#include "daemon/waitlist.h"

#include <stdbool.h>

/* Keeps a duplicate of a socket that is about to be closed, if there is need. True if it did. */
bool lingering_add(Wait *list, int socket, Microseconds answered);

/* Closes those that are done, or were answered by `cutoff`, and returns their count. */
int32_t lingering_sweep(Wait *list, Microseconds cutoff);

/* False if there is none. */
bool lingering_close_oldest(Wait *list);

#endif
