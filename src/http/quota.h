/* Bounds the memory of all bodies being received and all replies waiting to be read. */
#ifndef HTTP_QUOTA_H
#define HTTP_QUOTA_H

#include "base/types.h"

#include <stdatomic.h>

/* A buffer of up to this size is always granted. A connection has one at a time, so they are bounded too. */
enum { QUOTA_EXEMPT_BYTES = 32 << 10 };

typedef struct {
    uint64_t limit;
    atomic_size_t held;
} Quota;

/*
 * Grants at most half of what is left, so that large buffers never shut smaller ones out. While nothing is
 * held it grants any size, so that every valid request can be served.
 */
static inline bool quota_take(Quota *quota, size_t bytes)
{
    if (bytes <= QUOTA_EXEMPT_BYTES) {
        return true;
    }
    size_t held = atomic_load(&quota->held);
    while (held == 0 || held + 2 * bytes <= quota->limit) {
        if (atomic_compare_exchange_weak(&quota->held, &held, held + bytes)) {
            return true;
        }
    }
    return false;
}

static inline void quota_give_back(Quota *quota, size_t bytes)
{
    if (bytes > QUOTA_EXEMPT_BYTES) {
        atomic_fetch_sub(&quota->held, bytes);
    }
}

#endif
