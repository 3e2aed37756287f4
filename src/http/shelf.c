#include "http/shelf.h"

#include <stdlib.h>

bool shelf_publish(Shelf *shelf, PresetSet set)
{
    Edition *edition = malloc(sizeof *edition);
    if (!edition) {
        preset_set_free(&set);
        return false;
    }
    edition->set = set;
    atomic_init(&edition->holders, 1);
    pthread_mutex_lock(&shelf->lock);
    Edition *old = atomic_exchange(&shelf->current, edition);
    pthread_mutex_unlock(&shelf->lock);
    edition_release(old);
    return true;
}

void shelf_clear(Shelf *shelf)
{
    edition_release(atomic_exchange(&shelf->current, NULL));
}

void shelf_renew(Shelf *shelf, Edition **held)
{
    Edition *old = *held;
    if (old != atomic_load(&shelf->current)) {
        pthread_mutex_lock(&shelf->lock);
        *held = edition_hold(atomic_load(&shelf->current));
        pthread_mutex_unlock(&shelf->lock);
        edition_release(old);
    }
}

Edition *edition_hold(Edition *edition)
{
    if (edition) {
        atomic_fetch_add(&edition->holders, 1);
    }
    return edition;
}

void edition_release(Edition *edition)
{
    if (edition && atomic_fetch_sub(&edition->holders, 1) == 1) {
        preset_set_free(&edition->set);
        free(edition);
    }
}
