/* Seeded random streams. docs/determinism.md specifies every function here; none may change its output. */
#ifndef RNG_RNG_H
#define RNG_RNG_H

#include "base/types.h"

enum { RNG_BLOCK_WORDS = 16, RNG_BATCH_BLOCKS = 8 };

/* What a stream decides. The numbers are part of the nonce. */
typedef enum {
    STREAM_DECK = 1,
    STREAM_DECK_SEED = 2,
    STREAM_LOOT = 3,
    STREAM_ITEM = 4,
    STREAM_ITEM_LOOT = 5,
    STREAM_LAYOUT = 6,
    STREAM_ROLES = 7,
    STREAM_SECRETS = 8,
    STREAM_SHAPES = 9,
    STREAM_CAVE = 10,
    STREAM_VARIANT = 11, /* a graph that varies */
    STREAM_MISSION = 12,
    STREAM_PASSAGES = 13,
    STREAM_BUDGET = 14,
    STREAM_DECK_MOVE = 15,
} StreamPurpose;

/* The root of all streams of one floor. */
typedef struct {
    unsigned char key[32];
    int32_t floor;
    int32_t version; /* of the generator. In version 1 a lane repeats after 2^20 words */
} Seed;

typedef struct {
    const Seed *seed;
    unsigned char nonce[12];
    uint32_t counter; /* of the next block */
    bool is_lane;
    int32_t used, filled; /* bytes */
    unsigned char bytes[RNG_BATCH_BLOCKS * RNG_BLOCK_WORDS * 4];
} Rng;

/* One stream split into 65,536 independent lanes, one for each room. Neighbouring lanes start in one batch.
 */
typedef struct {
    Rng batch;
    int32_t first_lane;
} RngLanes;

/* Its version is 1 until the caller sets another. */
Seed seed_from_text(const char *text, int32_t floor);

/* `tag` tells apart the streams of one purpose: an index, an attempt or a name_hash. `seed` must outlive it.
 */
void rng_open(Rng *rng, const Seed *seed, StreamPurpose purpose, uint64_t tag);

void rng_open_lanes(RngLanes *lanes, const Seed *seed, StreamPurpose purpose, uint64_t tag);
void rng_open_lane(Rng *rng, RngLanes *lanes, int32_t lane);

void rng_refill(Rng *rng);

static inline uint32_t rng_word(Rng *rng)
{
    if (rng->used == rng->filled) {
        rng_refill(rng);
    }
    const unsigned char *bytes = rng->bytes + rng->used;
    rng->used += 4;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Evenly from 0 to bound - 1, by Lemire's multiply and reject. A bound of 1 draws nothing. */
static inline int32_t rng_below(Rng *rng, int32_t bound)
{
    uint32_t range = (uint32_t)bound;
    if (range <= 1) {
        return 0;
    }
    for (;;) {
        uint64_t product = (uint64_t)rng_word(rng) * range;
        uint32_t low = (uint32_t)product;
        if (low >= range || low >= (0 - range) % range) {
            return (int32_t)(product >> 32);
        }
    }
}

/* Evenly from low to high, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high)
{
    return low + rng_below(rng, high - low + 1);
}

/* rng_below for any positive bound, such as a sum of weights. */
int64_t rng_below_wide(Rng *rng, int64_t bound);

/* An index, in proportion to its weight. At least one weight is positive. */
int32_t rng_weighted(Rng *rng, const int64_t *weights, int32_t count);

/* The same from the running totals of the weights, by bisection. Totals of 0 draw nothing, and give the last.
 */
int32_t rng_by_totals(Rng *rng, const int64_t *totals, int32_t count);

void rng_shuffle(Rng *rng, int32_t *values, int32_t count);

#endif
