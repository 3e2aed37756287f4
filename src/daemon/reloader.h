/* Puts the folder of presets on the shelf: at the start, and on a thread of its own at each SIGHUP. */
#ifndef DAEMON_RELOADER_H
#define DAEMON_RELOADER_H

#include "daemon/inbox.h"
#include "daemon/metrics.h"
#include "http/shelf.h"

typedef struct {
    const char *folder; /* NULL without presets */
    Shelf *shelf;
    const Inbox *requests;
    ReloadCounters counters;
    pthread_t thread;
    atomic_bool stopping;
} Reloader;

/* Reads the folder for the first time. False after a complaint, and then there is nothing to stop. */
bool reloader_start(Reloader *reloader);

/* Calls off a reload that is under way. */
void reloader_stop(Reloader *reloader);

#endif
