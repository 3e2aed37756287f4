/* Settings of the whole process: signals, open files and the allocator. */
#ifndef DAEMON_PROCESS_H
#define DAEMON_PROCESS_H

#include "daemon/inbox.h"

/* If one was closed, a pipe or socket would take its number, and receive the logs. */
void process_reserve_standard_streams(void);

/* A descriptor that becomes readable at SIGTERM or SIGINT, or -1 after a complaint. */
int process_watch_stop_signals(void);

/* An inbox that gets a message at each SIGHUP, or NULL after a complaint. */
const Inbox *process_watch_reload_signal(void);

/* Raises the limit on open files towards `wanted`, and returns how many of those it allows. */
int32_t process_allow_files(int32_t wanted);

/* Makes large blocks go back to the system when they are freed. */
void process_tune_allocator(void);

/* Returns the free pages that lie between blocks in use. */
void process_trim_memory(void);

#endif
