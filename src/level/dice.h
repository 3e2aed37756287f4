/* Small draws for shapes: four from each word of a stream, since eight bits are even enough for the eye. */
#ifndef LEVEL_DICE_H
#define LEVEL_DICE_H

#include "rng/rng.h"

typedef struct {
    Rng *rng;
    uint32_t bits, rolls;
} Dice;

/* From 0 to bound - 1. */
static inline int32_t dice_below(Dice *dice, int32_t bound)
{
    dice->bits = dice->rolls++ % 4 ? dice->bits >> 8 : rng_word(dice->rng);
    return (int32_t)(dice->bits & 0xff) * bound >> 8;
}

/* From low to high, both included. */
static inline int32_t dice_between(Dice *dice, int32_t low, int32_t high)
{
    return low + dice_below(dice, high - low + 1);
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

#endif
