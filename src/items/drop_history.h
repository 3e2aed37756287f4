/* What each table with `once` has dropped. It goes by ids, so it holds for floors with tables of their own.
 */
#ifndef ITEMS_DROP_HISTORY_H
#define ITEMS_DROP_HISTORY_H

#include "base/job.h"

/* Starts as all zero. When it grows, `capacity` changes, and it lies in the newest of the job's memory. */
typedef struct {
    struct Dropped *slots;
    size_t count, capacity;
} DropHistory;

bool history_has(const DropHistory *history, const char *table, const char *thing, Job *job);

/* The pair is new. Both ids must last as long as the history. */
void history_add(DropHistory *history, const char *table, const char *thing, Job *job);

#endif
