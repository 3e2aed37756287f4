/* Finds a name's index in constant time. Only lookups read the table, so its order reaches no output. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/job.h"

typedef struct {
    const char *name;
    int32_t index;
} NameSlot;

typedef struct {
    Job *job;
    NameSlot *slots;
    uint32_t mask;
} NameIndex;

/* It also keys the streams of items, so it may never change. */
uint64_t name_hash(const char *name);

NameIndex names_new(Job *job, int32_t capacity);

/* The name's index, or NONE. */
int32_t names_find(const NameIndex *names, const char *name);

/* The same in an index that several jobs may share: `job` pays. */
int32_t names_find_shared(const NameIndex *names, const char *name, Job *job);

/* Adds a name that is new. Returns the index that it has now: `index`, or the earlier one. */
int32_t names_add(NameIndex *names, const char *name, int32_t index);

bool string_list_has(StringList list, const char *text);

#endif
