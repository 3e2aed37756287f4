#include "layout/grid/strategy.h"

enum { NATURAL_ATTEMPTS = 6, MOST_EXTRA_STEPS = 8 };

/* From six rooms up the boss is not beside the entrance. */
static int32_t shortest_path(const DungeonSpec *spec)
{
    return max32(spec->locks, spec->rooms >= 6 ? 2 : 1);
}

/* As deep as free growth gets, or two or three steps for each lock, if that leaves rooms for the rest. */
static int32_t natural_length(const GridConstraints *constraints, Rng *rng)
{
    const DungeonSpec *spec = constraints->spec;
    if (!(constraints->rules[ROLE_NORMAL].fits & FORK_SETS)) {
        return spec->rooms - 1;
    }
    int32_t length = square_root(2 * spec->rooms);
    length += rng_below(rng, min32(square_root(spec->rooms) / 2, MOST_EXTRA_STEPS) + 1);
    int32_t for_others =
        max32(dead_end_specials(spec), spec->locks) + spec->loops * (constraints->apart ? 3 : 2);
    length = min32(max32(length, spec->locks * 5 / 2), spec->rooms - 1 - for_others);
    return max32(length, min32(2 * spec->locks, spec->rooms / 3));
}

static Fishbone draw_fishbone(Rng *rng)
{
    int32_t drawn = rng_below(rng, 12);
    return (Fishbone){true, drawn >= 6, drawn % 6};
}

/* From `least` to `most`, with every order of magnitude as likely as any other. */
static int32_t draw_any_length(Rng *rng, int32_t least, int32_t most)
{
    int32_t span = max32(0, most - least);
    span >>= rng_below(rng, 1 + bits_width((uint32_t)span | 1));
    return least + rng_between(rng, span / 2, span);
}

static Strategy draw_strategy(const GridConstraints *constraints, Rng *rng, BossPlan boss, bool may_be_tight)
{
    const DungeonSpec *spec = constraints->spec;
    Strategy strategy = {.boss = boss, .path_length = spec->locks};
    strategy.walk = (Walk)rng_below(rng, WALK_COUNT);
    strategy.tight = may_be_tight && rng_below(rng, 3) > 0;
    strategy.any_row = rng_below(rng, 2);
    strategy.bare_loops = constraints->passage_share > 0 && (!strategy.tight || rng_below(rng, 2));
    if (strategy.tight && constraints->apart && rng_below(rng, 2)) {
        strategy.fishbone = draw_fishbone(rng);
    }
    if (boss == BOSS_ENDS_PATH) {
        strategy.path_length = draw_any_length(rng, shortest_path(spec), spec->rooms - 1);
    } else if (spec->locks) {
        strategy.beyond_path = rng_below(rng, 2);
        strategy.path_length += rng_below(rng, 2) ? draw_any_length(rng, 0, spec->rooms / 4) : 0;
    } else if (spec->loops && ~constraints->rules[ROLE_NORMAL].fits & DEAD_END_SETS && rng_below(rng, 2)) {
        strategy.ring =
            spec->loops == 1 && rng_below(rng, 2) ? spec->rooms : draw_any_length(rng, 4, spec->rooms);
    }
    return strategy;
}

Strategy choose_strategy(const GridConstraints *constraints, Rng *rng, Phase phase, int32_t number)
{
    if (constraints->even_draw) {
        return (Strategy){.boss = BOSS_TAKES_DEEPEST,
                          .fishbone = phase == PHASE_ANY ? draw_fishbone(rng) : (Fishbone){0}};
    }
    if (phase == PHASE_ANY) {
        return draw_strategy(constraints, rng, BOSS_TAKES_DEEPEST, true);
    }
    if (number < NATURAL_ATTEMPTS) {
        return (Strategy){.path_length =
                              max32(natural_length(constraints, rng), shortest_path(constraints->spec)),
                          .bare_loops = constraints->passage_share > 0};
    }
    return draw_strategy(constraints, rng, number % 2 ? BOSS_ADDED_LAST : BOSS_ENDS_PATH,
                         number >= 2 * NATURAL_ATTEMPTS);
}
