#include "daemon/handshakes.h"

#include <poll.h>
#include <unistd.h>

/* The TLS layer may hold the rest of a long request line, which the library takes in over several passes. */
enum { MOST_SILENT_PASSES = 64 };

static void wake(Handshakes *all, Handshake *handshake)
{
    handshake->silent_passes = 0;
    wait_restart(&handshake->link, &all->awake, 0);
}

#ifdef __linux__
#include <sys/epoll.h>

static bool open_watcher(Handshakes *all)
{
    all->watcher = epoll_create1(0);
    return all->watcher >= 0;
}

static void suspend(Handshakes *all, Handshake *handshake, bool until_writable)
{
    struct epoll_event event = {.events = EPOLLIN | (until_writable ? EPOLLOUT : 0), .data.ptr = handshake};
    if (epoll_ctl(all->watcher, EPOLL_CTL_ADD, handshake->socket, &event) == 0) {
        wait_cancel(&handshake->link);
        MHD_suspend_connection(handshake->connection);
    }
}

void handshakes_resume_ready(Handshakes *all)
{
    enum { BATCH = 64 };
    struct epoll_event events[BATCH];
    int count = epoll_wait(all->watcher, events, BATCH, 0);
    for (int i = 0; i < count; i++) {
        Handshake *handshake = events[i].data.ptr;
        epoll_ctl(all->watcher, EPOLL_CTL_DEL, handshake->socket, NULL);
        MHD_resume_connection(handshake->connection);
        wake(all, handshake);
    }
}

void handshakes_suspend_silent(Handshakes *all)
{
    for (Wait *link = all->awake.next; link != &all->awake;) {
        Handshake *handshake = (Handshake *)link;
        link = link->next;
        struct pollfd watched = {handshake->socket, POLLIN | POLLOUT, 0};
        if (poll(&watched, 1, 0) < 0 || (watched.revents & ~POLLOUT)) {
            handshake->silent_passes = 0;
        } else if (++handshake->silent_passes >= MOST_SILENT_PASSES) {
            suspend(all, handshake, !watched.revents);
        }
    }
}
#else
static bool open_watcher(Handshakes *all)
{
    (void)all;
    return true;
}

void handshakes_resume_ready(Handshakes *all)
{
    (void)all;
}

void handshakes_suspend_silent(Handshakes *all)
{
    (void)all;
}
#endif

bool handshakes_open(Handshakes *all, bool tls)
{
    wait_init(&all->awake);
    all->watcher = -1;
    return !tls || open_watcher(all);
}

void handshakes_close(const Handshakes *all)
{
    if (all->watcher >= 0) {
        close(all->watcher);
    }
}

void handshake_begin(Handshakes *all, Handshake *handshake, struct MHD_Connection *connection, int socket)
{
    *handshake = (Handshake){.connection = connection, .socket = socket};
    wait_init(&handshake->link);
    if (all->watcher >= 0) {
        wake(all, handshake);
    }
}
