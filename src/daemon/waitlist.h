/*
 * The connections that are waiting for their clients, longest first. Every wait has the same time limit, so
 * this is also the order of their deadlines, and each change takes constant time.
 */
#ifndef DAEMON_WAITLIST_H
#define DAEMON_WAITLIST_H

#include "daemon/clock.h"

/* A link of a ring, whose head is a Wait too. One that is on no list links to itself. */
typedef struct Wait {
    struct Wait *previous, *next;
    Microseconds since;
} Wait;

static inline void wait_init(Wait *wait)
{
    wait->previous = wait->next = wait;
}

static inline void wait_cancel(Wait *wait)
{
    wait->previous->next = wait->next;
    wait->next->previous = wait->previous;
    wait_init(wait);
}

static inline void wait_restart(Wait *wait, Wait *list, Microseconds now)
{
    wait_cancel(wait);
    *wait = (Wait){list->previous, list, now};
    list->previous->next = wait;
    list->previous = wait;
}

#endif
