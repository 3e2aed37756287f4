/* A Fenwick tree: amounts that change, and the one that a running total falls in, both in logarithmic time.
 */
#ifndef BASE_TALLY_H
#define BASE_TALLY_H

#include "base/bits.h"

typedef struct {
    int64_t *sums;
    int32_t count;
    int64_t total;
} Tally;

/* Takes over `amounts`, and rewrites it. */
static inline Tally tally_from(int64_t *amounts, int32_t count)
{
    Tally tally = {amounts, count, 0};
    for (int32_t i = 0; i < count; i++) {
        int32_t parent = i | (i + 1);
        *(parent < count ? &amounts[parent] : &tally.total) += amounts[i];
    }
    return tally;
}

static inline void tally_add(Tally *tally, int32_t index, int64_t change)
{
    tally->total += change;
    for (; index < tally->count; index |= index + 1) {
        tally->sums[index] += change;
    }
}

/* The first index whose running total exceeds `*rank`, which is left as the rank within that amount. */
static inline int32_t tally_find(const Tally *tally, int64_t *rank)
{
    int32_t index = 0;
    for (int32_t step = 1 << (bits_width((uint32_t)tally->count) - 1); step; step >>= 1) {
        int64_t sum = index + step <= tally->count ? tally->sums[index + step - 1] : INT64_MAX;
        bool past = sum <= *rank;
        *rank -= past ? sum : 0;
        index += past ? step : 0;
    }
    return index;
}

#endif
