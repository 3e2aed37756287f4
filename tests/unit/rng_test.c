#include "base/names.h"
#include "rng/rng.h"
#include "support/suite.h"

static Rng open_stream(const Seed *seed, StreamPurpose purpose, uint64_t tag)
{
    Rng rng;
    rng_open(&rng, seed, purpose, tag);
    return rng;
}

/* RFC 8439, appendix A.1, vectors 1 and 2: a key and a nonce of zeros, blocks 0 and 1. */
START_TEST(stream_is_chacha20)
{
    Seed zeros = {0};
    Rng rng = open_stream(&zeros, 0, 0);
    ck_assert_uint_eq(rng_word(&rng), 0xade0b876);
    for (int i = 1; i < RNG_BLOCK_WORDS; i++) {
        rng_word(&rng);
    }
    ck_assert_uint_eq(rng_word(&rng), 0xbee7079f);
}
END_TEST

START_TEST(documented_vectors_hold)
{
    Seed seed = seed_from_text("42", 0);
    Rng rng = open_stream(&seed, STREAM_DECK, 0);
    ck_assert_uint_eq(rng_word(&rng), 0xdb4d2e1d);
    ck_assert_uint_eq(rng_word(&rng), 0xf20eaa4f);

    rng = open_stream(&seed, STREAM_DECK, 0);
    int32_t values[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    const int32_t shuffled[] = {5, 1, 7, 0, 6, 2, 3, 4, 9, 8};
    rng_shuffle(&rng, values, COUNT_OF(values));
    ck_assert_mem_eq(values, shuffled, sizeof values);

    rng = open_stream(&seed, STREAM_DECK, 0);
    ck_assert_int_eq(rng_below_wide(&rng, INT64_C(1000000000000)), INT64_C(342981684765));

    ck_assert_uint_eq(name_hash("chest"), UINT64_C(0xa134eb162d2fb1c5));
    seed = seed_from_text("42", 1);
    RngLanes lanes;
    rng_open_lanes(&lanes, &seed, STREAM_ITEM, name_hash("chest"));
    rng_open_lane(&rng, &lanes, 11);
    ck_assert_uint_eq(rng_word(&rng), 0xc903ce46);
    for (int i = 1; i < RNG_BLOCK_WORDS; i++) {
        rng_word(&rng);
    }
    ck_assert_uint_eq(rng_word(&rng), 0x1bcdfb74);
}
END_TEST

static uint32_t word_of_lane(const Seed *seed, uint64_t tag, int32_t index)
{
    RngLanes lanes;
    Rng rng;
    rng_open_lanes(&lanes, seed, STREAM_ITEM_LOOT, tag);
    rng_open_lane(&rng, &lanes, 11);
    for (int32_t i = 0; i < index; i++) {
        rng_word(&rng);
    }
    return rng_word(&rng);
}

START_TEST(a_lane_repeats_in_version_1_only)
{
    enum { LAP = 1 << 20 };
    const uint64_t tag = UINT64_C(0xff00000007);
    Seed first = seed_from_text("42", 1);
    Seed second = first;
    second.version = 2;
    ck_assert_uint_eq(word_of_lane(&first, tag, LAP), word_of_lane(&first, tag, 0));
    ck_assert_uint_eq(word_of_lane(&second, tag, LAP - 1), word_of_lane(&first, tag, LAP - 1));
    for (int32_t laps = 1; laps <= 2; laps++) {
        ck_assert_uint_eq(word_of_lane(&second, tag, laps * LAP + 17),
                          word_of_lane(&first, tag + ((uint64_t)laps << 32), 17));
    }
}
END_TEST

/* With this bound, a multiply without rejection gives one residue a quarter of the draws. */
START_TEST(ranges_have_no_bias)
{
    Seed seed = seed_from_text("bias", 0);
    Rng rng = open_stream(&seed, STREAM_LAYOUT, 0);
    int32_t residues[3] = {0};
    int32_t thirds[3] = {0};
    for (int i = 0; i < 30000; i++) {
        residues[rng_below(&rng, 3 << 29) % 3]++;
        thirds[rng_below_wide(&rng, INT64_C(3) << 40) >> 40]++;
    }
    for (int i = 0; i < 3; i++) {
        ck_assert_double_eq_tol(residues[i], 10000, 350);
        ck_assert_double_eq_tol(thirds[i], 10000, 350);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, stream_is_chacha20);
    tcase_add_test(tests, documented_vectors_hold);
    tcase_add_test(tests, a_lane_repeats_in_version_1_only);
    tcase_add_test(tests, ranges_have_no_bias);
}
