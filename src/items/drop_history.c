#include "items/drop_history.h"

#include "base/names.h"

enum { FIRST_CAPACITY = 64, STEPS_PER_LOOKUP = 16 };

typedef struct Dropped {
    const char *table, *thing; /* NULL in a free slot */
} Dropped;

/* The pair's slot, or the free one that it would take. */
static Dropped *find_slot(const DropHistory *history, Dropped pair, Job *job)
{
    job_spend(job, STEPS_PER_LOOKUP + (int64_t)(strlen(pair.table) + strlen(pair.thing)) / 4);
    for (uint64_t hash = 3 * name_hash(pair.table) + name_hash(pair.thing);; hash++) {
        Dropped *slot = &history->slots[hash & (history->capacity - 1)];
        if (!slot->table || (strcmp(slot->thing, pair.thing) == 0 && strcmp(slot->table, pair.table) == 0)) {
            return slot;
        }
        job_spend(job, 2);
    }
}

bool history_has(const DropHistory *history, const char *table, const char *thing, Job *job)
{
    return history->count > 0 && find_slot(history, (Dropped){table, thing}, job)->table;
}

static void grow(DropHistory *history, Job *job)
{
    DropHistory old = *history;
    history->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    history->slots = JOB_ZEROED(job, Dropped, history->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].table) {
            *find_slot(history, old.slots[i], job) = old.slots[i];
        }
    }
}

void history_add(DropHistory *history, const char *table, const char *thing, Job *job)
{
    if (2 * history->count >= history->capacity) {
        grow(history, job);
    }
    *find_slot(history, (Dropped){table, thing}, job) = (Dropped){table, thing};
    history->count++;
}
