#include "daemon/lingering.h"

#include "daemon/peer.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Wait wait; /* first, so that a Wait leads to its socket */
    int socket;
} LingeringSocket;

static bool must_stay_open(int socket)
{
    return peer_discard_input(socket) && peer_awaits_output(socket);
}

static void close_socket(LingeringSocket *lingering)
{
    wait_cancel(&lingering->wait);
    close(lingering->socket);
    free(lingering);
}

bool lingering_add(Wait *list, int socket, Microseconds answered)
{
    LingeringSocket *lingering = must_stay_open(socket) ? malloc(sizeof *lingering) : NULL;
    int duplicate = lingering ? dup(socket) : -1;
    if (duplicate < 0) {
        free(lingering);
        return false;
    }
    lingering->socket = duplicate;
    wait_init(&lingering->wait);
    wait_restart(&lingering->wait, list, answered);
    return true;
}

int32_t lingering_sweep(Wait *list, Microseconds cutoff)
{
    int32_t closed = 0;
    for (Wait *wait = list->next; wait != list;) {
        LingeringSocket *lingering = (LingeringSocket *)wait;
        wait = wait->next;
        if (!must_stay_open(lingering->socket) || lingering->wait.since <= cutoff) {
            close_socket(lingering);
            closed++;
        }
    }
    return closed;
}

bool lingering_close_oldest(Wait *list)
{
    if (list->next == list) {
        return false;
    }
    close_socket((LingeringSocket *)list->next);
    return true;
}
