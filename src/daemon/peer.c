#define _GNU_SOURCE /* NOLINT: the C library's own switch, for POLLRDHUP */

#include "daemon/peer.h"

#include <errno.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#ifndef POLLRDHUP
#define POLLRDHUP POLLHUP
#endif

bool peer_has_closed(int socket)
{
    struct pollfd watched = {socket, POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0;
}

bool peer_has_unread_input(int socket)
{
    int bytes = 0;
    return ioctl(socket, FIONREAD, &bytes) == 0 && bytes > 0;
}

bool peer_awaits_output(int socket)
{
    int bytes = 0;
    return ioctl(socket, TIOCOUTQ, &bytes) == 0 && bytes > 0;
}

bool peer_discard_input(int socket)
{
    enum { MOST_READS = 64 }; /* so that a flood cannot hold the thread */
    char discarded[8192];
    for (int i = 0; i < MOST_READS; i++) {
        ssize_t length = recv(socket, discarded, sizeof discarded, MSG_DONTWAIT);
        if (length <= 0) {
            return length < 0 && errno == EAGAIN;
        }
    }
    return true;
}
