/* One line of JSON on standard output for each reply. */
#ifndef DAEMON_ACCESS_LOG_H
#define DAEMON_ACCESS_LOG_H

#include "daemon/metrics.h"

void access_log_write(const ReplyRecord *record, struct MHD_Connection *connection);

/* I/O threads call this before they wait, so that a busy daemon writes many lines at once. */
void access_log_flush(void);

#endif
