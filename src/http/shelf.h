/*
 * The presets that are being served. A reload puts a new edition on the shelf, and the old one lasts until
 * its last holder lets go. Each I/O thread holds one, so that a small request needs no lock.
 */
#ifndef HTTP_SHELF_H
#define HTTP_SHELF_H

#include "presets/preset_set.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    PresetSet set;
    atomic_int holders;
} Edition;

typedef struct {
    pthread_mutex_t lock; /* held to replace `current`, or to become one of its holders */
    _Atomic(Edition *) current;
} Shelf;

/* Takes over the set. False if memory ran out, and then the shelf is as it was. */
bool shelf_publish(Shelf *shelf, PresetSet set);

/* Call it when no other thread is left. */
void shelf_clear(Shelf *shelf);

/* Trades `held`, which may be NULL, for the current edition, unless it is that already. */
void shelf_renew(Shelf *shelf, Edition **held);

/* For one who holds it already. Both take NULL. */
Edition *edition_hold(Edition *edition);
void edition_release(Edition *edition);

#endif
