#include "daemon/loop.h"

#include "daemon/access_log.h"
#include "daemon/complain.h"
#include "daemon/connections.h"
#include "http/large_head.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/select.h>

/* How often deadlines are looked at while nothing happens. */
#define TICK (SECOND / 4)

/* While draining, how long an idle connection has to deliver a request that is already on its way. */
#define DRAIN_GRACE SECOND

/* Once the time to drain is up, how long clients have to take their last replies. */
#define LAST_REPLIES_GRACE (SECOND / 2)

struct Loop {
    IoThread io;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    Connections connections;
    Microseconds next_sweep;
    Microseconds next_idle_sweep; /* while draining */
};

static bool report_metrics(Responder *responder, Answer *answer)
{
    Shared *shared = ((IoThread *)responder)->shared;
    return metrics_report(shared->counters, shared->config->threads, pool_load(&shared->pool),
                          atomic_load(&shared->site.quota.held), &shared->reloader.counters, answer);
}

static void read_inbox(Loop *loop)
{
    Message messages[INBOX_BATCH];
    int32_t count = inbox_take(&loop->io.inbox, messages);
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
            loop->io.responder.draining = true;
            loop->next_idle_sweep = clock_now() + DRAIN_GRACE;
            loop->connections.closing_time = message->drain_end + LAST_REPLIES_GRACE;
            break;
        default:
            break;
        }
    }
}

/* With epoll, libmicrohttpd adds one descriptor for all its connections. */
static void wait_for_events(Loop *loop)
{
    fd_set readable;
    fd_set writable;
    fd_set broken;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    int inbox = loop->io.inbox.read_end;
    int handshakes = loop->connections.handshakes.watcher;
    int highest = max32(inbox, handshakes);
    FD_SET(inbox, &readable);
    if (handshakes >= 0) {
        FD_SET(handshakes, &readable);
    }
    MHD_get_fdset(loop->daemon, &readable, &writable, &broken, &highest);
    /* The library keeps no deadlines of its own here, so it has a timeout only when work is pending. */
    MHD_UNSIGNED_LONG_LONG milliseconds = 1;
    MHD_get_timeout(loop->daemon, &milliseconds);
    struct timeval patience = {.tv_usec = milliseconds == 0 ? 0 : TICK};
    if (select(highest + 1, &readable, &writable, &broken, &patience) <= 0) {
        return;
    }
    if (FD_ISSET(inbox, &readable)) {
        read_inbox(loop);
    }
    if (handshakes >= 0 && FD_ISSET(handshakes, &readable)) {
        handshakes_resume_ready(&loop->connections.handshakes);
    }
}

static void *run(void *context)
{
    Loop *loop = context;
    while (!loop->io.responder.draining || counter_value(&loop->io.counters->connections) > 0) {
        wait_for_events(loop);
        /* Taken before the sockets are read, so that a stall of this thread is not held against clients. */
        Microseconds now = clock_now();
        loop->io.responder.replies_in_pass = 0;
        MHD_run(loop->daemon);
        handshakes_suspend_silent(&loop->connections.handshakes);
        connections_drop_late(&loop->connections, now);
        if (now >= loop->next_sweep) {
            connections_sweep_lingering(&loop->connections, now);
            /* An idle thread should not keep presets that were replaced. */
            shelf_renew(&loop->io.shared->site.shelf, &loop->io.responder.presets);
            loop->next_sweep = now + TICK;
        }
        if (loop->io.responder.draining && now >= loop->next_idle_sweep) {
            connections_drop_idle(&loop->connections, now);
            loop->next_idle_sweep = now + TICK;
        }
        if (loop->io.shared->config->access_log) {
            access_log_flush();
        }
    }
    return NULL;
}

static bool start_daemon(Loop *loop)
{
    const Credentials *credentials = &loop->io.shared->credentials;
    struct MHD_OptionItem tls[] = {
        {credentials->tls_cert ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, credentials->tls_cert},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, credentials->tls_key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    /* The library's own log stays off, since it quotes what clients send. */
    unsigned flags = MHD_USE_AUTO | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    Connections *connections = &loop->connections;
    size_t head_block_bytes = credentials->tls_cert ? TLS_HEAD_BLOCK_BYTES : LIMIT_HEADER_BYTES;
    /* clang-format off */
    loop->daemon = MHD_start_daemon(flags | (credentials->tls_cert ? MHD_USE_TLS : 0), 0, NULL, NULL,
        connections_on_request, connections,
        MHD_OPTION_NOTIFY_CONNECTION, connections_on_socket, connections,
        MHD_OPTION_URI_LOG_CALLBACK, connections_on_request_line, connections,
        MHD_OPTION_NOTIFY_COMPLETED, connections_on_request_end, connections,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, head_block_bytes,
        MHD_OPTION_ARRAY, tls,
        MHD_OPTION_END);
    /* clang-format on */
    if (!loop->daemon && credentials->tls_cert) {
        return complain("cannot start TLS: --tls-cert and --tls-key must hold a PEM certificate and its "
                        "unencrypted key, and libmicrohttpd must be built with TLS");
    }
    return loop->daemon || complain("cannot start libmicrohttpd: %s", strerror(errno));
}

static bool open_descriptors(Loop *loop)
{
    if (!handshakes_open(&loop->connections.handshakes, loop->io.shared->credentials.tls_cert != NULL)) {
        return complain("cannot watch TLS handshakes: %s", strerror(errno));
    }
    if (!inbox_open(&loop->io.inbox)) {
        return complain("cannot open a pipe: %s", strerror(errno));
    }
    return loop->io.inbox.read_end < FD_SETSIZE || complain("too many files were open at the start");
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
    handshakes_close(&loop->connections.handshakes);
    inbox_close(&loop->io.inbox);
    job_free(&loop->io.responder.job);
    compressor_free(&loop->io.responder.compressor);
    edition_release(loop->io.responder.presets);
    free(loop);
}

Loop *loop_start(Shared *shared, Counters *counters, int32_t connection_limit)
{
    Loop *loop = malloc(sizeof *loop);
    if (!loop) {
        complain("out of memory");
        return NULL;
    }
    *loop = (Loop){.io = {.shared = shared, .counters = counters, .inbox = {-1, -1}}};
    loop->io.responder = (Responder){.site = &shared->site, .report_metrics = report_metrics};
    connections_init(&loop->connections, &loop->io, connection_limit);
    if (open_descriptors(loop) && start_daemon(loop) && start_thread(loop)) {
        return loop;
    }
    free_loop(loop);
    return NULL;
}

void loop_post(Loop *loop, const Message *message)
{
    inbox_post(&loop->io.inbox, message);
}

void loop_finish(Loop *loop)
{
    pthread_join(loop->thread, NULL);
    free_loop(loop);
}
