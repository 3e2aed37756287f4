#include "layout/packed/rules.h"

#include "base/limits.h"
#include "level/template_choice.h"
#include "progression/mission.h"

enum { USUAL_WIDTH = 13, USUAL_HEIGHT = 9, USUAL_PERCENT = 50 };

/* Without templates, a roomWidth and roomHeight that are not the defaults bound every room. */
static void size_mixed_rooms(PackingRules *rules)
{
    const DungeonSpec *spec = rules->spec;
    int32_t least = spec->door_width + 2; /* so that doors on two sides do not touch */
    Point bound = {spec->room_width, spec->room_height};
    bool is_bounded = bound.x != USUAL_WIDTH || bound.y != USUAL_HEIGHT;
    rules->is_elastic = !is_bounded && spec->templates.count == 0;
    rules->least_floor = (Point){min32(least, bound.x), min32(least, bound.y)};
    rules->most_floor = is_bounded ? bound : (Point){LIMIT_ROOM_SIDE, LIMIT_ROOM_SIDE};
    rules->least_area = area_taken(spec, rules->least_floor);
    rules->tightest_area =
        (rules->least_floor.x + room_spacing(spec)) * (rules->least_floor.y + room_spacing(spec));
    int32_t grown = is_bounded ? 0 : 2 * (spec->door_width - 1);
    int32_t most = area_taken(spec, (Point){bound.x + grown, bound.y + grown});
    rules->usual_area =
        rules->least_area + (most - rules->least_area) * USUAL_PERCENT / (is_bounded ? 100 : 70);
}

static void size_templates(PackingRules *rules)
{
    const RoomLibrary *library = &rules->library;
    const DungeonSpec *spec = rules->spec;
    int64_t total = 0;
    int64_t weights = 0;
    int64_t owed_area = 0;
    int32_t owed = 0;
    int32_t through_rooms = 0;
    rules->least_area = rules->tightest_area = INT32_MAX;
    for (const RoomTemplate *entry = library->templates.at;
         entry < library->templates.at + library->templates.count; entry++) {
        if (entry->max == 0) {
            continue;
        }
        Point least = {entry->least.x - 2, entry->least.y - 2};
        int32_t area = area_taken(spec, (Point){(entry->least.x + entry->most.x) / 2 - 2,
                                                (entry->least.y + entry->most.y) / 2 - 2});
        bool is_common =
            entry->spec->room_types.count == 0 || string_list_has(entry->spec->room_types, ROOM_NORMAL);
        int64_t weight = is_common ? 1 + entry->spec->weight / (DECIMAL_ONE / 16) : 0;
        int32_t copies = max32(entry->min, !is_common);
        total += weight * area;
        weights += weight;
        owed_area += (int64_t)copies * area;
        owed += copies;
        through_rooms += is_common && sides_count(entry->doors) > 1;
        rules->least_area = min32(rules->least_area, area_taken(spec, least));
        /* Ragged rooms reach into each other's boxes. */
        rules->tightest_area = min32(rules->tightest_area, least.x * least.y / 2);
        rules->largest_side = max32(rules->largest_side, max32(entry->most.x, entry->most.y));
        rules->depths_matter |= entry->spec->min_depth > 0 || entry->spec->max_depth != NONE;
    }
    int32_t others = weights ? max32(spec->rooms - owed, 0) : 0;
    rules->usual_area =
        (int32_t)((owed_area + (weights ? total / weights * others : 0)) / max32(owed + others, 1));
    rules->has_few_through_rooms = through_rooms == 0;
}

static bool bound_boss_depth(PackingRules *rules, Job *job)
{
    const DungeonSpec *spec = rules->spec;
    /* A dead end lies off the way to the boss, and so does some room of every loop. */
    int32_t deepest = spec->rooms - 1 - rules->dead_ends - (spec->loops > 0);
    int32_t shallowest =
        max32(rules->gates + (spec->loops > 0 && rules->gates > 0 && spec->boss_rule == BOSS_FARTHEST),
              spec->rooms > 1);
    if (deepest < shallowest) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/rooms",
                        "%d rooms are too few for these locks, loops and dead ends. Ask for at least %d.",
                        spec->rooms, spec->rooms + shallowest - deepest);
    }
    if (spec->min_boss_depth > deepest) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/minBossDepth",
                        "With %d rooms, and these loops and dead ends, the boss is at most %d deep. Lower "
                        "minBossDepth, or ask for more rooms.",
                        spec->rooms, deepest);
    }
    if (spec->max_boss_depth != NONE && spec->max_boss_depth < shallowest) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/maxBossDepth",
                        "With these rooms and locks, the boss is at least %d deep. Raise maxBossDepth.",
                        shallowest);
    }
    rules->shallowest_boss = max32(shallowest, spec->min_boss_depth);
    rules->deepest_boss = spec->max_boss_depth == NONE ? deepest : min32(deepest, spec->max_boss_depth);
    return true;
}

static bool check_counts(const PackingRules *rules, Job *job)
{
    const DungeonSpec *spec = rules->spec;
    /* Links do not cross, and a planar graph of n rooms has at most 3n - 6 of them. */
    int32_t most = max32(2 * (spec->rooms - rules->dead_ends) - 5, 0);
    if (rules->cycles > most) {
        return job_fail(job, ERROR_IMPOSSIBLE,
                        spec->loops      ? "/loops"
                        : spec->one_ways ? "/oneWays"
                                         : "/shortcuts",
                        "%d rooms can have at most %d loops, one-way doors and shortcuts in all, since "
                        "corridors do not cross. Ask for fewer, or for more rooms.",
                        spec->rooms, most);
    }
    if (spec->secret_rooms > 0 && spec->rooms == 1) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/secretRooms",
                        "The only room holds the boss, and no secret door leads there. Ask for more rooms.");
    }
    return check_mission_counts(spec, spec->rooms, spec->rooms - 1 + rules->cycles, job);
}

bool packing_rules_prepare(const DungeonSpec *spec, Job *job, PackingRules *out)
{
    *out = (PackingRules){.spec = spec,
                          .map = {max32(spec->map_width, 0), max32(spec->map_height, 0)},
                          .gates = gates_needed(spec),
                          .cycles = cycle_count(spec),
                          .dead_ends = dead_end_specials(spec),
                          .longest_link = spec->max_corridor == NONE ? INT16_MAX : spec->max_corridor};
    if (!room_library_prepare(spec, job, &out->library) || !check_counts(out, job)
        || !bound_boss_depth(out, job)
        || (spec->templates.count > 0 && !check_generated_template_counts(&out->library, job))) {
        return false;
    }
    size_mixed_rooms(out);
    if (spec->templates.count > 0) {
        size_templates(out);
    }
    return true;
}
