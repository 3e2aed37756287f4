/* The daemon. Its main thread accepts connections and deals them to the I/O threads in turn. */
#ifndef DAEMON_SERVER_H
#define DAEMON_SERVER_H

#include "daemon/config.h"

/* Serves until SIGTERM or SIGINT, then finishes every accepted request. Complains if it cannot start. */
bool server_run(const Config *config);

#endif
