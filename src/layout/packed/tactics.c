#include "layout/packed/tactics.h"

#include "base/limits.h"
#include "level/floor_outline.h"

enum { MIXED_SLACK = 120, TEMPLATE_SLACK = 165, GROWTH_PERCENT = 15, SQUEEZES = 7, ROWS_AFTER = 10 };

int64_t roomy_area(const PackingRules *rules)
{
    const DungeonSpec *spec = rules->spec;
    int64_t secret = spec->templates.count ? rules->usual_area : 2 * rules->least_area;
    return ((int64_t)spec->rooms * rules->usual_area + spec->secret_rooms * secret)
           * (spec->templates.count ? TEMPLATE_SLACK : MIXED_SLACK) / 100;
}

static int32_t open_side(int64_t area, int32_t other, int32_t least)
{
    int64_t side = area / other;
    return (int32_t)(side < least ? least : side > LIMIT_TILES / other ? LIMIT_TILES / other : side);
}

/* Rooms that can grow fill the map. Others get a part of it, shaped like a screen or like the map. */
static Point choose_canvas(const PackingRules *rules, int32_t growths)
{
    Point map = rules->map;
    if (map.x && map.y && !rules->is_bounded && rules->spec->templates.count == 0) {
        return map;
    }
    int64_t area = roomy_area(rules);
    for (int32_t i = 0; i < growths && area < LIMIT_TILES; i++) {
        area += area * GROWTH_PERCENT / 100;
    }
    area = area > LIMIT_TILES ? LIMIT_TILES : area;
    int32_t least = max32(rules->largest_side, rules->least_floor.x + 2) * (1 + min32(growths, 2));
    int64_t square = map.x && map.y ? area * map.y / map.x : area * 5 / 8;
    int32_t height = max32(square_root((int32_t)(square > LIMIT_TILES ? LIMIT_TILES : square)), least);
    height = map.y ? (map.x ? min32(height, map.y) : map.y) : map.x ? open_side(area, map.x, least) : height;
    int32_t width = open_side(area, height, least);
    return (Point){map.x && (!map.y || width > map.x) ? map.x : width, height};
}

static int32_t clamp_boss_depth(const PackingRules *rules, int32_t depth)
{
    return max32(min32(depth, rules->deepest_boss), rules->shallowest_boss);
}

/* Each loop wants a room off the main way, and rooms no deeper than the boss must reach the ends of the map.
 */
static int32_t draw_depth(const PackingRules *rules, Point canvas, Rng *rng)
{
    const DungeonSpec *spec = rules->spec;
    int32_t most =
        clamp_boss_depth(rules, spec->rooms - 1 - rules->dead_ends - min32(spec->loops, spec->rooms * 2 / 3));
    int32_t stride = max32(square_root((int32_t)((int64_t)canvas.x * canvas.y / spec->rooms)), 1);
    int32_t least = spec->max_boss_depth == NONE ? min32((canvas.x + canvas.y) / (2 * stride), most) : 0;
    return draw_boss_depth(spec, rng, clamp_boss_depth(rules, least), most);
}

/* A way that did not fit gets shorter, and one that left the side rooms no space gets longer. */
static int32_t adjust_depth(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    int32_t depth = failures->boss_depth;
    int32_t change = rng_below(rng, depth / 4 + 2);
    bool is_shallow = depth * depth < 6 * rules->spec->rooms;
    switch (failures->last) {
    case SHORT_OF_SPACE:
        return clamp_boss_depth(rules, is_shallow ? depth + change : depth - change);
    case SHORT_OF_WAY:
    case SHORT_OF_CYCLES:
        return clamp_boss_depth(rules, depth - change);
    default:
        return clamp_boss_depth(rules, rng_below(rng, 2) ? depth + change : depth - change);
    }
}

Tactics tactics_for_seed(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    static const int32_t size_percents[SQUEEZES] = {100, 90, 78, 64, 50, 36, 25};
    const int32_t *counts = failures->counts;
    int32_t cramped = counts[SHORT_OF_WAY] + counts[SHORT_OF_SPACE] + counts[SHORT_OF_SECRETS]
                      + counts[SHORT_OF_CYCLES] / 3;
    Tactics tactics = {.canvas = choose_canvas(rules, min32(cramped, ROWS_AFTER)),
                       .cycles_first = counts[SHORT_OF_CYCLES] > 0 || 3 * rules->cycles > rules->spec->rooms,
                       .in_rows = failures->attempts >= ROWS_AFTER && failures->attempts % 3 != 0};
    /* Rooms shrink only once the map can grow no more. */
    bool is_full = point_equal(tactics.canvas, rules->map);
    tactics.size_percent = size_percents[tactics.in_rows ? SQUEEZES - 1
                                         : is_full       ? min32(cramped, SQUEEZES - 1)
                                                         : 0];
    tactics.boss_depth = failures->attempts == 0  ? draw_depth(rules, tactics.canvas, rng)
                         : failures->attempts < 3 ? failures->boss_depth
                                                  : adjust_depth(rules, failures, rng);
    return tactics;
}

Tactics tactics_for_rehearsal(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    Failures hardened = *failures;
    hardened.counts[SHORT_OF_SPACE] += failures->attempts % 3 == 2 ? 0 : SQUEEZES;
    Tactics tactics = tactics_for_seed(rules, &hardened, rng);
    tactics.in_rows = failures->attempts % 3 == 0;
    tactics.boss_depth = failures->attempts == 0
                             ? clamp_boss_depth(rules, 2 * square_root(rules->spec->rooms))
                             : adjust_depth(rules, failures, rng);
    return tactics;
}
