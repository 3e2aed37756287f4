/* The one way for other threads to reach an I/O thread: a pipe of messages. */
#ifndef DAEMON_INBOX_H
#define DAEMON_INBOX_H

#include "daemon/clock.h"
#include "daemon/listener.h"

typedef enum { MESSAGE_ACCEPTED, MESSAGE_WORK_DONE, MESSAGE_DRAIN, MESSAGE_RELOAD } MessageKind;

typedef struct {
    MessageKind kind;
    int socket;                        /* ACCEPTED */
    Address client;                    /* ACCEPTED */
    struct MHD_Connection *connection; /* WORK_DONE */
    Microseconds drain_end;            /* DRAIN, for an I/O thread */
} Message;

typedef struct {
    int read_end, write_end;
} Inbox;

enum { INBOX_BATCH = 32 };

bool inbox_open(Inbox *inbox);
void inbox_close(const Inbox *inbox);

/* Waits while the pipe is full. Safe in a signal handler. */
void inbox_post(const Inbox *inbox, const Message *message);

/* Call only when `read_end` is readable. Returns how many messages it took. */
int32_t inbox_take(const Inbox *inbox, Message messages[INBOX_BATCH]);

#endif
