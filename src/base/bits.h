/* Counting bits, and the compiler built-ins for it. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/types.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* Without the instruction, the compiler's builtin is a slow library call. */
static inline int32_t bits_count(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    return (int32_t)(((bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f)) * UINT64_C(0x0101010101010101)
                     >> 56);
}

/* The position of the lowest bit that is set. */
static inline int32_t bits_first(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* The position of the highest bit that is set, plus 1. `bits` is not 0. */
static inline int32_t bits_width(uint64_t bits)
{
    return 64 - __builtin_clzll(bits);
}

#endif
