/* The client behind --health-check, so that a container needs no curl. */
#ifndef DAEMON_HEALTH_CHECK_H
#define DAEMON_HEALTH_CHECK_H

#include "daemon/config.h"

/* Whether /healthz answers 200; with TLS, only whether the port accepts a connection. Complains if not. */
bool health_check(const Config *config);

#endif
