#include "base/names.h"

#include "base/crypto.h"

uint64_t name_hash(const char *name)
{
    return crypto_short_hash(name);
}

NameIndex names_new(Job *job, int32_t capacity)
{
    uint32_t size = 2;
    while (size < 2 * (uint32_t)capacity) {
        size *= 2;
    }
    return (NameIndex){job, JOB_ZEROED(job, NameSlot, size), size - 1};
}

static NameSlot *slot_of(const NameIndex *names, const char *name, Job *job)
{
    for (uint32_t i = (uint32_t)name_hash(name);; i++) {
        job_spend(job, 8);
        NameSlot *slot = &names->slots[i & names->mask];
        if (!slot->name || strcmp(slot->name, name) == 0) {
            return slot;
        }
    }
}

int32_t names_find_shared(const NameIndex *names, const char *name, Job *job)
{
    const NameSlot *slot = slot_of(names, name, job);
    return slot->name ? slot->index : NONE;
}

int32_t names_find(const NameIndex *names, const char *name)
{
    return names_find_shared(names, name, names->job);
}

int32_t names_add(NameIndex *names, const char *name, int32_t index)
{
    NameSlot *slot = slot_of(names, name, names->job);
    if (!slot->name) {
        *slot = (NameSlot){name, index};
    }
    return slot->index;
}

bool string_list_has(StringList list, const char *text)
{
    for (int32_t i = 0; i < list.count; i++) {
        if (strcmp(list.at[i], text) == 0) {
            return true;
        }
    }
    return false;
}
