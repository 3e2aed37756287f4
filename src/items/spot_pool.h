/* A set of bits from which the n-th is found, and one is taken or put back, in logarithmic time. */
#ifndef ITEMS_SPOT_POOL_H
#define ITEMS_SPOT_POOL_H

#include "base/bits.h"
#include "base/hints.h"
#include "base/job.h"

/* A count of one level sums 16 of the level below, which fill one cache line. A small room has one level. */
enum { POOL_FAN_BITS = 4, POOL_FAN = 1 << POOL_FAN_BITS, POOL_MOST_LEVELS = 32 / POOL_FAN_BITS };

typedef struct {
    int32_t word;
    uint64_t bit;
} Spot;

typedef struct {
    uint64_t *words;
    int32_t word_count;
    int32_t *counts;                  /* by word, and then each level above */
    int32_t starts[POOL_MOST_LEVELS]; /* of the levels in `counts` */
    int32_t levels, total;
} SpotPool;

static inline SpotPool pool_new(Job *job, size_t most_words)
{
    size_t most_counts = most_words + most_words / (POOL_FAN - 1) + POOL_MOST_LEVELS;
    return (SpotPool){.words = JOB_ARRAY(job, uint64_t, most_words),
                      .counts = JOB_ARRAY(job, int32_t, most_counts)};
}

/* Call once the first `count` words are filled. */
static inline void pool_count(SpotPool *pool, int32_t count)
{
    int32_t *level = pool->counts;
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        level[i] = pool->words[i] ? bits_count(pool->words[i]) : 0;
        total += level[i];
    }
    pool->total = total;
    pool->word_count = count;
    for (pool->levels = 1; count > POOL_FAN; pool->levels++) {
        int32_t *above = level + count;
        for (int32_t first = 0; first < count; first += POOL_FAN) {
            int32_t sum = 0;
            for (int32_t i = first, end = min32(first + POOL_FAN, count); i < end; i++) {
                sum += level[i];
            }
            above[first / POOL_FAN] = sum;
        }
        pool->starts[pool->levels] = (int32_t)(above - pool->counts);
        level = above;
        count = (count + POOL_FAN - 1) / POOL_FAN;
    }
}

static inline void pool_recount(SpotPool *pool, int32_t word, int32_t change)
{
    pool->total += change;
    pool->counts[word] += change;
    for (int32_t level = 1; level < pool->levels; level++) {
        word >>= POOL_FAN_BITS;
        pool->counts[pool->starts[level] + word] += change;
    }
}

/* How many bytes of `sums` are at most `rank`. All are below 128. */
static inline int32_t bytes_up_to(uint64_t sums, int32_t rank)
{
    return (int32_t)((((EACH_BYTE((uint64_t)rank + 0x80) - sums) >> 7) & EACH_BYTE(1)) * EACH_BYTE(1) >> 56);
}

/* The set bit that has `rank` others below it. No branch depends on the rank, which cannot be predicted. */
static inline uint64_t nth_bit(uint64_t bits, int32_t rank)
{
    uint64_t counts = bits - (bits >> 1 & EACH_BYTE(0x55));
    counts = (counts & EACH_BYTE(0x33)) + (counts >> 2 & EACH_BYTE(0x33));
    uint64_t sums = ((counts + (counts >> 4)) & EACH_BYTE(0x0f)) * EACH_BYTE(1);
    int32_t shift = 8 * bytes_up_to(sums, rank);
    rank -= (int32_t)(sums << 8 >> shift & 0xff);
    /* The same again, with each bit of that byte in a byte of its own. */
    uint64_t spread = EACH_BYTE(bits >> shift & 0xff) & UINT64_C(0x8040201008040201);
    sums = ((spread + EACH_BYTE(0x7f)) >> 7 & EACH_BYTE(1)) * EACH_BYTE(1);
    return UINT64_C(1) << (shift + bytes_up_to(sums, rank));
}

/* In a large pool, one would wait for a word's count and then again for the word. */
static inline void pool_prefetch(const SpotPool *pool, const uint64_t *beside, int32_t first)
{
    for (int32_t i = first; i < min32(first + POOL_FAN, pool->word_count); i += POOL_FAN / 2) {
        prefetch(&pool->words[i]);
        prefetch(&beside[i]);
    }
}

/* Takes out the spot with `rank` others before it. `beside` is NULL, or words that the caller reads next. */
static inline Spot pool_take(SpotPool *pool, int32_t rank, const uint64_t *beside)
{
    int32_t index = 0;
    for (int32_t level = pool->levels - 1; level >= 0; level--) {
        int32_t *counts = pool->counts + pool->starts[level];
        index *= POOL_FAN;
        if (level == 0 && beside) {
            pool_prefetch(pool, beside, index);
        }
        for (; rank >= counts[index]; index++) {
            rank -= counts[index];
        }
        counts[index]--;
    }
    Spot spot = {index, nth_bit(pool->words[index], rank)};
    pool->words[index] ^= spot.bit;
    pool->total--;
    return spot;
}

static inline void pool_put_back(SpotPool *pool, Spot spot)
{
    pool->words[spot.word] |= spot.bit;
    pool_recount(pool, spot.word, 1);
}

/* Takes out those of `bits` that are there. */
static inline void pool_remove(SpotPool *pool, int32_t word, uint64_t bits)
{
    bits &= pool->words[word];
    if (bits) {
        pool->words[word] ^= bits;
        pool_recount(pool, word, -bits_count(bits));
    }
}

#endif
