#ifndef DAEMON_COMPLAIN_H
#define DAEMON_COMPLAIN_H

#include "base/job.h"

/* Says on standard error what is wrong, always in one line, and returns false. */
bool complain(const char *format, ...) PRINTF_LIKE(1);

#endif
