#include "rng/rng.h"

#include "base/bits.h"
#include "base/crypto.h"

enum { BLOCK_BYTES = RNG_BLOCK_WORDS * 4, LANE_COUNT = 1 << 16 };

Seed seed_from_text(const char *text, int32_t floor)
{
    Seed seed = {.floor = floor, .version = 1};
    crypto_sha256(text, seed.key);
    return seed;
}

static void store_little_endian(unsigned char *bytes, uint64_t value, int count)
{
    for (int i = 0; i < count; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
}

void rng_open(Rng *rng, const Seed *seed, StreamPurpose purpose, uint64_t tag)
{
    rng->seed = seed;
    rng->nonce[0] = (unsigned char)purpose;
    store_little_endian(rng->nonce + 1, (uint64_t)seed->floor, 3);
    store_little_endian(rng->nonce + 4, tag, 8);
    rng->counter = 0;
    rng->is_lane = false;
    rng->used = rng->filled = 0;
}

static void fill(Rng *rng, int32_t blocks, uint32_t advance)
{
    _Static_assert(sizeof rng->bytes <= CRYPTO_MOST_STREAM_BYTES, "a batch is one call");
    rng->used = 0;
    rng->filled = blocks * BLOCK_BYTES;
    crypto_stream_bytes(rng->seed->key, rng->nonce, rng->counter, rng->bytes, (size_t)rng->filled);
    rng->counter += advance;
}

/* Adds 2^32 to the tag, where no small number reaches. */
static void start_next_lap(Rng *rng)
{
    size_t byte = 8;
    while (byte < sizeof rng->nonce && ++rng->nonce[byte] == 0) {
        byte++;
    }
}

void rng_refill(Rng *rng)
{
    if (rng->is_lane) {
        bool has_wrapped = rng->counter < LANE_COUNT;
        if (has_wrapped && rng->seed->version > 1) {
            start_next_lap(rng);
        }
        fill(rng, 1, LANE_COUNT);
    } else if (rng->counter == 0) {
        /* Many streams need no more than one block. */
        fill(rng, 1, 1);
    } else {
        fill(rng, RNG_BATCH_BLOCKS, RNG_BATCH_BLOCKS);
    }
}

void rng_open_lanes(RngLanes *lanes, const Seed *seed, StreamPurpose purpose, uint64_t tag)
{
    rng_open(&lanes->batch, seed, purpose, tag);
    lanes->first_lane = NONE;
}

void rng_open_lane(Rng *rng, RngLanes *lanes, int32_t lane)
{
    int32_t offset = lane % RNG_BATCH_BLOCKS;
    if (lanes->first_lane != lane - offset) {
        lanes->first_lane = lane - offset;
        lanes->batch.counter = (uint32_t)lanes->first_lane;
        fill(&lanes->batch, RNG_BATCH_BLOCKS, 0);
    }
    rng->seed = lanes->batch.seed;
    memcpy(rng->nonce, lanes->batch.nonce, sizeof rng->nonce);
    memcpy(rng->bytes, lanes->batch.bytes + offset * BLOCK_BYTES, BLOCK_BYTES);
    rng->counter = (uint32_t)lane + LANE_COUNT;
    rng->is_lane = true;
    rng->used = 0;
    rng->filled = BLOCK_BYTES;
}

int64_t rng_below_wide(Rng *rng, int64_t bound)
{
    if (bound <= INT32_MAX) {
        return rng_below(rng, (int32_t)bound);
    }
    uint64_t mask = UINT64_MAX >> (64 - bits_width((uint64_t)bound - 1));
    for (;;) {
        uint64_t low = rng_word(rng);
        uint64_t high = rng_word(rng);
        uint64_t value = (high << 32 | low) & mask;
        if (value < (uint64_t)bound) {
            return (int64_t)value;
        }
    }
}

int32_t rng_weighted(Rng *rng, const int64_t *weights, int32_t count)
{
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        total += weights[i];
    }
    int32_t index = 0;
    for (int64_t rank = rng_below_wide(rng, total); index < count - 1 && rank >= weights[index]; index++) {
        rank -= weights[index];
    }
    return index;
}

int32_t rng_by_totals(Rng *rng, const int64_t *totals, int32_t count)
{
    int32_t low = 0;
    int32_t high = count - 1;
    int64_t rank = totals[high] ? rng_below_wide(rng, totals[high]) : 0;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (rank < totals[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

void rng_shuffle(Rng *rng, int32_t *values, int32_t count)
{
    for (int32_t i = count - 1; i > 0; i--) {
        int32_t other = rng_below(rng, i + 1);
        int32_t value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}
