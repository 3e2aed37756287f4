#include "http/loop.h"

#include "http/access_log.h"
#include "http/complain.h"
#include "http/exchange.h"
#include "http/waitlist.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/select.h>

/* Half the library's default. It clears all of this after each request, which shows in a small one. */
enum { LIMIT_HEADER_BYTES = 16 << 10 };

/* How often deadlines are looked at while nothing happens. */
#define TICK (SECOND / 4)

/* While draining, how long an idle connection has to deliver a request that is already on its way. */
#define DRAIN_GRACE SECOND

struct Loop {
    Context context;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    Wait waiting;
    int32_t connection_limit;
    Microseconds next_idle_sweep; /* while draining */
};

typedef struct {
    Wait wait; /* first, so that a Wait leads to its connection */
    DropReason if_late;
    int socket;
    bool dropped;
    Exchange exchange;
} Connection;

static void await_client(Loop *loop, Connection *connection, DropReason if_late, Microseconds now)
{
    connection->if_late = if_late;
    if (!connection->dropped) {
        wait_restart(&connection->wait, &loop->waiting, now);
    }
}

/* libmicrohttpd has no call to close a connection, but does so when it finds the socket shut down. */
static void drop(Loop *loop, Connection *connection, DropReason reason)
{
    if (connection->if_late == DROP_SLOW_READER) {
        struct linger discard_unsent = {.l_onoff = 1, .l_linger = 0};
        setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &discard_unsent, sizeof discard_unsent);
    }
    shutdown(connection->socket, SHUT_RDWR);
    wait_cancel(&connection->wait);
    connection->dropped = true;
    counter_add(&loop->context.counters->dropped[reason], 1);
}

static Connection *longest_waiting(Loop *loop)
{
    return loop->waiting.next == &loop->waiting ? NULL : (Connection *)loop->waiting.next;
}

/* At the limit the newcomer wins, so that holding connections open keeps nobody out. */
static bool make_room(Loop *loop)
{
    if (counter_value(&loop->context.counters->connections) < loop->connection_limit) {
        return true;
    }
    Connection *stalest = longest_waiting(loop);
    if (stalest) {
        drop(loop, stalest, DROP_EVICTED);
    }
    return stalest != NULL;
}

static void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_ConnectionNotificationCode event)
{
    Loop *loop = context;
    Connection *connection = *slot;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (connection) {
            wait_cancel(&connection->wait);
            counter_add(&loop->context.counters->connections, -1);
        }
        free(connection);
        return;
    }
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *slot = connection = make_room(loop) ? calloc(1, sizeof *connection) : NULL;
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return;
    }
    connection->socket = socket;
    wait_init(&connection->wait);
    await_client(loop, connection, DROP_IDLE, clock_now());
    counter_add(&loop->context.counters->connections, 1);
}

/* What this returns is the `slot` of the next two. */
static void *on_request_line(void *context, const char *target, struct MHD_Connection *handle)
{
    Loop *loop = context;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        exchange_begin(&connection->exchange, &loop->context, handle, target ? target : "");
        await_client(loop, connection, DROP_SLOW_REQUEST, connection->exchange.started);
    }
    return connection;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                                  const char *method, const char *version, const char *bytes, size_t *length,
                                  void **slot)
{
    (void)path;
    (void)version;
    Connection *connection = *slot;
    if (!connection || connection->dropped) {
        return MHD_NO;
    }
    Stage stage = exchange_advance(&connection->exchange, method, bytes, *length);
    *length = 0;
    if (stage == STAGE_WORKING) {
        wait_cancel(&connection->wait);
        MHD_suspend_connection(handle);
    } else if (stage == STAGE_HELD) {
        wait_cancel(&connection->wait);
    } else if (stage == STAGE_ANSWERED) {
        await_client(context, connection, DROP_SLOW_READER, connection->exchange.answered);
    }
    return stage == STAGE_FAILED ? MHD_NO : MHD_YES;
}

static void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_RequestTerminationCode cause)
{
    (void)handle;
    (void)cause;
    Connection *connection = *slot;
    if (connection) {
        exchange_end(&connection->exchange);
        await_client(context, connection, DROP_IDLE, clock_now());
    }
}

static void read_inbox(Loop *loop)
{
    Message messages[INBOX_BATCH];
    int32_t count = inbox_take(&loop->context.inbox, messages);
    for (const Message *message = messages; message < messages + count; message++) {
        switch (message->kind) {
        case MESSAGE_ACCEPTED:
            MHD_add_connection(loop->daemon, message->socket, &message->client.any,
                               address_size(&message->client));
            break;
        case MESSAGE_WORK_DONE:
            MHD_resume_connection(message->connection);
            break;
        case MESSAGE_DRAIN:
            loop->context.draining = true;
            loop->next_idle_sweep = clock_now() + DRAIN_GRACE;
            break;
        }
    }
}

/* True if the inbox has a message. With epoll, libmicrohttpd adds one descriptor for all its connections. */
static bool wait_for_events(Loop *loop)
{
    fd_set readable;
    fd_set writable;
    fd_set broken;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    int inbox = loop->context.inbox.read_end;
    int highest = inbox;
    FD_SET(inbox, &readable);
    MHD_get_fdset(loop->daemon, &readable, &writable, &broken, &highest);
    /* The library keeps no deadlines of its own here, so it has a timeout only when work is pending. */
    MHD_UNSIGNED_LONG_LONG milliseconds = 1;
    MHD_get_timeout(loop->daemon, &milliseconds);
    struct timeval patience = {.tv_usec = milliseconds == 0 ? 0 : TICK};
    return select(highest + 1, &readable, &writable, &broken, &patience) > 0 && FD_ISSET(inbox, &readable);
}

static void drop_late_clients(Loop *loop, Microseconds now)
{
    Microseconds cutoff = now - loop->context.shared->config->timeout_seconds * SECOND;
    for (Connection *late; (late = longest_waiting(loop)) && late->wait.since <= cutoff;) {
        drop(loop, late, late->if_late);
    }
}

static void drop_idle_clients(Loop *loop)
{
    for (Wait *wait = loop->waiting.next; wait != &loop->waiting;) {
        Connection *connection = (Connection *)wait;
        wait = wait->next;
        if (connection->if_late == DROP_IDLE) {
            drop(loop, connection, DROP_IDLE);
        }
    }
}

static void *run(void *context)
{
    Loop *loop = context;
    while (!loop->context.draining || counter_value(&loop->context.counters->connections) > 0) {
        if (wait_for_events(loop)) {
            read_inbox(loop);
        }
        /* Taken before the sockets are read, so that a stall of this thread is not held against clients. */
        Microseconds now = clock_now();
        loop->context.replies_in_pass = 0;
        MHD_run(loop->daemon);
        drop_late_clients(loop, now);
        if (loop->context.draining && now >= loop->next_idle_sweep) {
            drop_idle_clients(loop);
            loop->next_idle_sweep = now + TICK;
        }
        if (loop->context.shared->config->access_log) {
            access_log_flush();
        }
    }
    return NULL;
}

static bool start_daemon(Loop *loop)
{
    const Secrets *secrets = &loop->context.shared->secrets;
    struct MHD_OptionItem tls[] = {
        {secrets->tls_cert ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, secrets->tls_cert},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, secrets->tls_key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    /* The library's own log stays off, since it quotes what clients send. */
    unsigned flags = MHD_USE_AUTO | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    /* clang-format off */
    loop->daemon = MHD_start_daemon(flags | (secrets->tls_cert ? MHD_USE_TLS : 0), 0, NULL, NULL, on_request, loop,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, loop,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, loop,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)LIMIT_HEADER_BYTES,
        MHD_OPTION_ARRAY, tls,
        MHD_OPTION_END);
    /* clang-format on */
    if (!loop->daemon && secrets->tls_cert) {
        return complain("cannot start TLS: --tls-cert and --tls-key must hold a PEM certificate and its "
                        "unencrypted key, and libmicrohttpd must be built with TLS");
    }
    return loop->daemon || complain("cannot start libmicrohttpd: %s", strerror(errno));
}

static bool open_inbox(Loop *loop)
{
    if (!inbox_open(&loop->context.inbox)) {
        return complain("cannot open a pipe: %s", strerror(errno));
    }
    return loop->context.inbox.read_end < FD_SETSIZE || complain("too many files were open at the start");
}

static bool start_thread(Loop *loop)
{
    int error = pthread_create(&loop->thread, NULL, run, loop);
    return !error || complain("cannot start an I/O thread: %s", strerror(error));
}

static void free_loop(Loop *loop)
{
    if (loop->daemon) {
        MHD_stop_daemon(loop->daemon);
    }
    inbox_close(&loop->context.inbox);
    job_free(&loop->context.job);
    free(loop);
}

Loop *loop_start(Shared *shared, Counters *counters, int32_t connection_limit)
{
    Loop *loop = malloc(sizeof *loop);
    if (!loop) {
        complain("out of memory");
        return NULL;
    }
    *loop = (Loop){.context = {.shared = shared, .counters = counters}, .connection_limit = connection_limit};
    wait_init(&loop->waiting);
    if (open_inbox(loop) && start_daemon(loop) && start_thread(loop)) {
        return loop;
    }
    free_loop(loop);
    return NULL;
}

void loop_post(Loop *loop, const Message *message)
{
    inbox_post(&loop->context.inbox, message);
}

void loop_finish(Loop *loop)
{
    pthread_join(loop->thread, NULL);
    free_loop(loop);
}
