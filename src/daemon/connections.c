#include "daemon/connections.h"

#include "daemon/access_log.h"
#include "daemon/handover.h"
#include "daemon/lingering.h"
#include "daemon/peer.h"
#include "http/large_head.h"

#include <stdlib.h>

typedef struct {
    Wait wait; /* first, so that a Wait leads to its connection */
    DropReason if_late;
    int socket;
    bool dropped;
    Microseconds request_started, answered;
    Handshake handshake;
    Exchange exchange;
    Handover handover;
} Connection;

static void await_client(Connections *all, Connection *connection, DropReason if_late, Microseconds now)
{
    connection->if_late = if_late;
    if (!connection->dropped) {
        wait_restart(&connection->wait, &all->waiting, now);
    }
}

/* libmicrohttpd has no call to close a connection, but does so when it finds the socket shut down. */
static void drop(Connections *all, Connection *connection, DropReason reason)
{
    if (connection->if_late == DROP_SLOW_READER) {
        struct linger discard_unsent = {.l_onoff = 1, .l_linger = 0};
        setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &discard_unsent, sizeof discard_unsent);
    }
    shutdown(connection->socket, SHUT_RDWR);
    wait_cancel(&connection->wait);
    connection->dropped = true;
    counter_add(&all->thread->counters->dropped[reason], 1);
}

static Connection *longest_waiting(Connections *all)
{
    return all->waiting.next == &all->waiting ? NULL : (Connection *)all->waiting.next;
}

/* At the limit the newcomer wins, so that holding connections open keeps nobody out. */
static bool make_room(Connections *all)
{
    if (counter_value(&all->thread->counters->connections) < all->limit) {
        return true;
    }
    if (lingering_close_oldest(&all->lingering)) {
        counter_add(&all->thread->counters->connections, -1);
        return true;
    }
    Connection *stalest = longest_waiting(all);
    if (stalest) {
        drop(all, stalest, DROP_EVICTED);
    }
    return stalest != NULL;
}

static void forget(Connections *all, Connection *connection)
{
    /* Except at a stop, a client expects the close, and what it has not sent by now will not come. */
    bool may_be_reset = !connection->dropped
                        && (all->thread->responder.draining || peer_has_unread_input(connection->socket));
    if (!may_be_reset || !lingering_add(&all->lingering, connection->socket, connection->answered)) {
        counter_add(&all->thread->counters->connections, -1);
    }
    wait_cancel(&connection->wait);
    handshake_end(&connection->handshake);
    free(connection);
}

void connections_on_socket(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_ConnectionNotificationCode event)
{
    Connections *all = context;
    Connection *connection = *slot;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (connection) {
            forget(all, connection);
        }
        return;
    }
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *slot = connection = make_room(all) ? calloc(1, sizeof *connection) : NULL;
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return;
    }
    connection->socket = socket;
    handshake_begin(&all->handshakes, &connection->handshake, handle, socket);
    wait_init(&connection->wait);
    await_client(all, connection, DROP_IDLE, clock_now());
    counter_add(&all->thread->counters->connections, 1);
}

void *connections_on_request_line(void *context, const char *target, struct MHD_Connection *handle)
{
    Connections *all = context;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        handshake_end(&connection->handshake);
        connection->request_started = clock_now();
        exchange_begin(&connection->exchange, &all->thread->responder, handle,
                       (char *)(target ? target : ""));
        await_client(all, connection, DROP_SLOW_REQUEST, connection->request_started);
    }
    return connection;
}

static void record_reply(const IoThread *thread, const Exchange *exchange, Microseconds duration)
{
    const Head *head = &exchange->head;
    const Answer *answer = &exchange->answer;
    bool has_body = head->method != METHOD_HEAD && answer->status != 304;
    ReplyRecord record = {head->endpoint, head->method, answer->status, has_body ? answer->length : 0,
                          duration};
    metrics_count(thread->counters, &record);
    if (thread->shared->config->access_log) {
        access_log_write(&record, exchange->connection);
    }
}

enum MHD_Result connections_on_request(void *context, struct MHD_Connection *handle, const char *path,
                                       const char *method, const char *version, const char *bytes,
                                       size_t *length, void **slot)
{
    (void)path;
    (void)version;
    Connection *connection = *slot;
    if (!connection || connection->dropped) {
        return MHD_NO;
    }
    Connections *all = context;
    Exchange *exchange = &connection->exchange;
    /* A large request comes here twice more: in the pass after it proved large, and once it is resumed. */
    if (exchange->state == EXCHANGE_NEEDS_WORKER
        && handover_advance(&connection->handover, exchange, all->thread, connection->socket)) {
        MHD_suspend_connection(handle);
        return MHD_YES;
    }
    bool was_answered = exchange->state == EXCHANGE_ANSWERED;
    ExchangeState state = exchange_advance(exchange, method, bytes, *length);
    *length = 0;
    if (state == EXCHANGE_NEEDS_WORKER || state == EXCHANGE_HELD) {
        wait_cancel(&connection->wait);
    } else if (state == EXCHANGE_ANSWERED && !was_answered) {
        connection->answered = clock_now();
        record_reply(all->thread, exchange, connection->answered - connection->request_started);
        await_client(all, connection, DROP_SLOW_READER, connection->answered);
    }
    return state == EXCHANGE_FAILED ? MHD_NO : MHD_YES;
}

void connections_on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                                enum MHD_RequestTerminationCode cause)
{
    (void)handle;
    Connections *all = context;
    Connection *connection = *slot;
    if (!connection) {
        return;
    }
    /* The reply's headers found no room, or else the socket is broken, and nothing more gets through. */
    if (cause == MHD_REQUEST_TERMINATED_WITH_ERROR && connection->exchange.state == EXCHANGE_ANSWERED
        && !all->thread->shared->credentials.tls_cert) {
        large_head_send(connection->socket);
    }
    exchange_end(&connection->exchange);
    await_client(all, connection, DROP_IDLE, clock_now());
}

/* A wait that began by then is over its time. */
static Microseconds cutoff(const Connections *all, Microseconds now)
{
    return now >= all->closing_time ? now : now - all->thread->shared->config->timeout_seconds * SECOND;
}

void connections_drop_late(Connections *all, Microseconds now)
{
    for (Connection *late; (late = longest_waiting(all)) && late->wait.since <= cutoff(all, now);) {
        drop(all, late, late->if_late);
    }
}

void connections_sweep_lingering(Connections *all, Microseconds now)
{
    counter_add(&all->thread->counters->connections, -lingering_sweep(&all->lingering, cutoff(all, now)));
}

static bool is_idle(const Connections *all, const Connection *connection, Microseconds now)
{
    int socket = connection->socket;
    if (connection->if_late == DROP_SLOW_REQUEST) {
        /* The library misses an end that comes together with the last bytes. */
        return peer_has_closed(socket) && !peer_has_unread_input(socket);
    }
    return connection->if_late == DROP_IDLE
           && (connection->answered <= cutoff(all, now) || !peer_awaits_output(socket)
               || peer_has_closed(socket));
}

void connections_drop_idle(Connections *all, Microseconds now)
{
    for (Wait *wait = all->waiting.next; wait != &all->waiting;) {
        Connection *connection = (Connection *)wait;
        wait = wait->next;
        if (is_idle(all, connection, now)) {
            drop(all, connection, DROP_IDLE);
        }
    }
}

void connections_init(Connections *all, IoThread *thread, int32_t limit)
{
    *all = (Connections){.thread = thread, .limit = limit, .closing_time = INT64_MAX};
    wait_init(&all->waiting);
    wait_init(&all->lingering);
}
