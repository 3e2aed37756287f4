#include "layout/packed/tactics.h"

#include "base/limits.h"
#include "level/floor_outline.h"

enum { MIXED_SLACK = 120, TEMPLATE_SLACK = 165, GROWTH_PERCENT = 15, SQUEEZES = 7, ROWS_AFTER = 10 };

enum {
    LAIR_ATTEMPTS = 3,
    DIRECT_STEPS = 6,
    LARGE_FLOOR_SLACK = 15,

    LEAST_SPARE_DOORWAYS = 40,
    MORE_SPARE_DOORWAYS = 25
};

int64_t roomy_area(const PackingRules *rules, int32_t boss_depth)
{
    const DungeonSpec *spec = rules->spec;
    int64_t secret = spec->templates.count ? rules->usual_area : 2 * rules->least_area;
    int32_t slack = max32(MIXED_SLACK, 100 + 100 * waste_for_a_room(spec) / rules->usual_area);
    /* The last gaps of a large floor would take long to find. */
    slack += min32(spec->rooms / 20, LARGE_FLOOR_SLACK);
    int64_t area = rules->usual_area
                       * floor_percent(spec->rooms, spec->templates.count ? MIXED_SLACK : slack, boss_depth)
                   + spec->secret_rooms * secret * MIXED_SLACK;
    return area * (spec->templates.count ? TEMPLATE_SLACK : MIXED_SLACK) / MIXED_SLACK / 100;
}

static int32_t open_side(int64_t area, int32_t other, int32_t least)
{
    int64_t side = area / other;
    return (int32_t)(side < least ? least : side > LIMIT_TILES / other ? LIMIT_TILES / other : side);
}

/* Rooms that can grow fill the map. Others get a part of it, shaped like a screen or like the map. */
static Point choose_canvas(const PackingRules *rules, int32_t boss_depth, int32_t growths)
{
    Point map = rules->map;
    if (rooms_fill_map(rules)) {
        return map;
    }
    int64_t area = roomy_area(rules, boss_depth);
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

/* No room is deeper than the boss, and they must reach the ends of the map. */
static int32_t depth_to_reach_all(const PackingRules *rules)
{
    const DungeonSpec *spec = rules->spec;
    Point canvas = choose_canvas(rules, 0, 0);
    int32_t stride = max32(square_root((int32_t)((int64_t)canvas.x * canvas.y / spec->rooms)), 1);
    int32_t across = (canvas.x + canvas.y) / (2 * stride);
    /* Longer ways make detours, and the more so through the doorways of templates. */
    return across + max32(across - DIRECT_STEPS, 0) * (spec->templates.count ? 5 : 1) / 3;
}

/* Each loop wants a room off the main way. */
static int32_t draw_depth(const PackingRules *rules, Rng *rng)
{
    const DungeonSpec *spec = rules->spec;
    int32_t most =
        clamp_boss_depth(rules, spec->rooms - 1 - rules->dead_ends - min32(spec->loops, spec->rooms * 2 / 3));
    int32_t least = spec->max_boss_depth == NONE ? min32(depth_to_reach_all(rules), most) : 0;
    return draw_boss_depth(spec, rng, clamp_boss_depth(rules, least), most);
}

/* A way that did not fit gets shorter, and one that left the side rooms no space gets longer. */
static int32_t adjust_depth(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    int32_t depth = failures->boss_depth;
    int32_t change = rng_below(rng, depth / 4 + 2);
    bool is_shallow = depth * depth < (rules->spec->templates.count ? 16 : 6) * rules->spec->rooms;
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

static Tactics give_way(const PackingRules *rules, const Failures *failures, int32_t boss_depth, bool in_rows,
                        int32_t squeezes)
{
    static const int32_t size_percents[SQUEEZES] = {100, 90, 78, 64, 50, 36, 25};
    const int32_t *counts = failures->counts;
    squeezes += counts[SHORT_OF_WAY] + counts[SHORT_OF_SPACE] + counts[SHORT_OF_SECRETS]
                + counts[SHORT_OF_CYCLES] / 3;
    Point canvas = choose_canvas(rules, boss_depth, min32(squeezes, ROWS_AFTER));
    /* Rooms shrink only once the map can grow no more. */
    squeezes = in_rows ? SQUEEZES : point_equal(canvas, rules->map) ? squeezes : 0;
    return (Tactics){.canvas = canvas,
                     .boss_depth = boss_depth,
                     .size_percent = size_percents[min32(squeezes, SQUEEZES - 1)],
                     .spare_doorways =
                         LEAST_SPARE_DOORWAYS + min32(rules->spec->rooms / 2, LEAST_SPARE_DOORWAYS)
                         + MORE_SPARE_DOORWAYS * (counts[SHORT_OF_SPACE] + counts[SHORT_OF_CYCLES]),
                     .in_rows = in_rows,
                     .cycles_first = counts[SHORT_OF_CYCLES] > 0 || 3 * rules->cycles > rules->spec->rooms};
}

Tactics tactics_for_seed(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    int32_t boss_depth = failures->attempts == 0  ? draw_depth(rules, rng)
                         : failures->attempts < 3 ? failures->boss_depth
                                                  : adjust_depth(rules, failures, rng);
    Tactics tactics = give_way(rules, failures, boss_depth,
                               failures->attempts >= ROWS_AFTER && failures->attempts % 3 != 0, 0);
    tactics.minds_lair = failures->attempts < LAIR_ATTEMPTS;
    return tactics;
}

Tactics tactics_for_rehearsal(const PackingRules *rules, const Failures *failures, Rng *rng)
{
    int32_t boss_depth =
        failures->attempts == 0
            ? clamp_boss_depth(rules, max32(2 * square_root(rules->spec->rooms), depth_to_reach_all(rules)))
            : adjust_depth(rules, failures, rng);
    int32_t turn = failures->attempts % 3;
    return give_way(rules, failures, boss_depth, turn == 0, turn == 2 ? 0 : SQUEEZES);
}
