#include "level/floor_outline.h"

#include "base/geometry.h"

/* `share` of the way from one amount to the other. */
static int32_t between(int32_t from, int32_t to, Decimal share)
{
    return from + (int32_t)((to - from) * share / DECIMAL_ONE);
}

/* In sixteenths: as deep as a blob of rooms, twice that at the default, or nearly all of them in a row. */
static int32_t usual_depth(const DungeonSpec *spec)
{
    int32_t root = square_root(256 * spec->rooms);
    int32_t middle = root * 15 / 8;
    if (2 * spec->branching >= DECIMAL_ONE) {
        return between(middle, root * 9 / 8, 2 * spec->branching - DECIMAL_ONE);
    }
    Decimal straightness = DECIMAL_ONE - 2 * spec->branching;
    return between(middle, max32(middle, 14 * (spec->rooms - 1)), straightness * straightness / DECIMAL_ONE);
}

int32_t draw_boss_depth(const DungeonSpec *spec, Rng *rng, int32_t least, int32_t most)
{
    least = max32(least, spec->min_boss_depth);
    most = spec->max_boss_depth == NONE ? most : min32(most, spec->max_boss_depth);
    if (least > most) {
        return NONE;
    }
    int32_t usual = usual_depth(spec);
    int32_t spread = min32(usual / 3, max32(16 * spec->rooms - usual, 0) / 2);
    int32_t low = (usual - spread + 8) / 16;
    int32_t high = (usual + spread + 8) / 16;
    /* Bounds that a designer gives are meant to be used from end to end. */
    if (spec->min_boss_depth > 0 && spec->max_boss_depth != NONE) {
        return rng_between(rng, least, most);
    }
    /* A range that runs into a bound moves away from it, or most seeds would end up there. */
    int32_t shift = max32(least - low, 0) - max32(high - most, 0);
    return rng_between(rng, min32(max32(low + shift, least), most), max32(min32(high + shift, most), least));
}
