#include "daemon/server.h"

#include "daemon/complain.h"
#include "daemon/loop.h"
#include "daemon/process.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* Descriptors that are not open connections: pipes, epoll, and sockets that are about to be closed. */
enum { SPARE_FILES = 16, SPARE_FILES_PER_THREAD = 8 };

enum { TRIM_MILLISECONDS = 1000, BACK_OFF_MILLISECONDS = 10 };

typedef struct {
    Shared shared;
    int listener;
    LIST(Loop *) loops;
    int32_t next_loop;
} Server;

static int32_t connections_per_loop(const Config *config)
{
    int32_t spare = SPARE_FILES + SPARE_FILES_PER_THREAD * config->threads;
    int32_t allowed = process_allow_files(config->max_connections + spare) - spare;
    return max32(allowed / config->threads, 1);
}

static bool start_loops(Server *server)
{
    Shared *shared = &server->shared;
    int32_t threads = shared->config->threads;
    int32_t connection_limit = connections_per_loop(shared->config);
    shared->counters = calloc((size_t)threads, sizeof(Counters));
    server->loops.at = calloc((size_t)threads, sizeof(Loop *));
    if (!shared->counters || !server->loops.at) {
        return complain("out of memory");
    }
    for (int32_t i = 0; i < threads; i++) {
        server->loops.at[i] = loop_start(shared, &shared->counters[i], connection_limit);
        if (!server->loops.at[i]) {
            return false;
        }
        server->loops.count++;
    }
    return true;
}

static void drain_loops(Server *server, Microseconds end)
{
    for (int32_t i = 0; i < server->loops.count; i++) {
        loop_post(server->loops.at[i], &(Message){.kind = MESSAGE_DRAIN, .drain_end = end});
    }
    for (int32_t i = 0; i < server->loops.count; i++) {
        loop_finish(server->loops.at[i]);
    }
    free(server->loops.at);
    free(server->shared.counters);
}

/* Takes what the backlog holds, but no more, so that a flood cannot hide a signal. */
static void accept_backlog(Server *server)
{
    for (int32_t i = 0; i < SOMAXCONN; i++) {
        Message message = {.kind = MESSAGE_ACCEPTED};
        socklen_t size = sizeof message.client;
        message.socket = accept(server->listener, &message.client.any, &size);
        if (message.socket >= 0) {
            loop_post(server->loops.at[server->next_loop++], &message);
            server->next_loop %= server->shared.config->threads;
        } else if (errno == EAGAIN) {
            return;
        } else if (errno != ECONNABORTED) {
            poll(NULL, 0, BACK_OFF_MILLISECONDS); /* out of descriptors, until the loops have closed some */
            return;
        }
    }
}

static void accept_until_stopped(Server *server, int stop_signal)
{
    struct pollfd watched[] = {{stop_signal, POLLIN, 0}, {server->listener, POLLIN, 0}};
    Microseconds trimmed = clock_now();
    while (!watched[0].revents) {
        poll(watched, COUNT_OF(watched), TRIM_MILLISECONDS);
        /* Also after the signal: to its client, a connection in the backlog is accepted already. */
        accept_backlog(server);
        if (clock_now() - trimmed >= TRIM_MILLISECONDS * SECOND / 1000) {
            process_trim_memory();
            trimmed = clock_now();
        }
    }
}

static bool serve(Server *server, int stop_signal)
{
    const Config *config = server->shared.config;
    server->listener = listener_open(config);
    if (server->listener < 0) {
        return false;
    }
    bool started = pool_start(&server->shared.pool, config->threads, config->queue) && start_loops(server);
    if (started) {
        listener_announce(server->listener, config);
        accept_until_stopped(server, stop_signal);
    }
    close(server->listener);
    Microseconds drain_end = clock_now() + config->drain_seconds * SECOND;
    pool_drain(&server->shared.pool, drain_end);
    drain_loops(server, drain_end);
    pool_stop(&server->shared.pool);
    return started;
}

static bool serve_with_presets(Server *server, int stop_signal)
{
    Shared *shared = &server->shared;
    shared->reloader = (Reloader){.folder = shared->config->presets_folder,
                                  .shelf = &shared->site.shelf,
                                  .requests = process_watch_reload_signal()};
    bool served = shared->reloader.requests && reloader_start(&shared->reloader);
    if (served) {
        served = serve(server, stop_signal);
        reloader_stop(&shared->reloader);
    }
    shelf_clear(&shared->site.shelf);
    return served;
}

bool server_run(const Config *config)
{
    process_reserve_standard_streams();
    process_tune_allocator();
    if (!service_init()) {
        return complain("cannot start libsodium");
    }
    service_adopt_json_allocator();
    Server server = {.shared.config = config};
    server.shared.site = (Site){.cors_origins = config->cors_origins,
                                .api_keys = &server.shared.credentials.api_keys,
                                .compresses = config->compress,
                                .presets_only = config->presets_only,
                                .shelf.lock = PTHREAD_MUTEX_INITIALIZER,
                                .quota.limit = (uint64_t)config->buffer_mib << 20};
    int stop_signal = process_watch_stop_signals();
    bool served = stop_signal >= 0 && credentials_load(&server.shared.credentials, config)
                  && serve_with_presets(&server, stop_signal);
    credentials_free(&server.shared.credentials);
    return served;
}
