/* The connections of one I/O thread: what each is waiting for, and when to drop it. */
#ifndef DAEMON_CONNECTIONS_H
#define DAEMON_CONNECTIONS_H

#include "daemon/handshakes.h"
#include "daemon/io_thread.h"

typedef struct {
    IoThread *thread;
    Wait waiting;
    Wait lingering; /* these count as connections too */
    Handshakes handshakes;
    int32_t limit;
    Microseconds closing_time; /* from then on, no client is waited for */
} Connections;

void connections_init(Connections *all, IoThread *thread, int32_t limit);
void connections_drop_late(Connections *all, Microseconds now);
void connections_sweep_lingering(Connections *all, Microseconds now);

/* For a stop: drops those that are owed nothing, and are not sending a request. */
void connections_drop_idle(Connections *all, Microseconds now);

/* libmicrohttpd's callbacks. Their `context` is the Connections. */
void connections_on_socket(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_ConnectionNotificationCode event);

/* What this returns is the `slot` of the next two. */
void *connections_on_request_line(void *context, const char *target, struct MHD_Connection *handle);
enum MHD_Result connections_on_request(void *context, struct MHD_Connection *handle, const char *path,
                                       const char *method, const char *version, const char *bytes,
                                       size_t *length, void **slot);
void connections_on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                                enum MHD_RequestTerminationCode cause);

#endif
