#include "layout/grid/planned/plan_refusals.h"

#include "layout/grid/refusals.h"
#include "progression/mission.h"

#include <stdio.h>

static bool check_boss_depth(const CellRules *rules, Job *job)
{
    const DungeonSpec *spec = rules->spec;
    int32_t deepest = spec->rooms - 1 - dead_end_specials(spec);
    if (spec->min_boss_depth > deepest) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, "/minBossDepth",
            "With rooms at %d%s, the boss can be at most %d deep. Lower minBossDepth, or raise rooms.",
            spec->rooms, deepest < spec->rooms - 1 ? " and these dead ends" : "", deepest);
    }
    int32_t least = max32(rules->gates, spec->rooms > 1);
    bool by_neighbours =
        rules->passages.most_passages == 0 && (!rules->options || rules->options->most_cells == 1);
    while (by_neighbours && spec->boss_rule == BOSS_FARTHEST && 2 * least * (least + 1) + 1 < spec->rooms) {
        least++;
    }
    return spec->max_boss_depth == NONE || spec->max_boss_depth >= least
           || job_fail(
               job, ERROR_IMPOSSIBLE, "/maxBossDepth",
               "With rooms at %d%s, the boss is at least %d deep. Raise maxBossDepth, or ask for fewer.",
               spec->rooms, rules->gates ? " and these locks" : "", least);
}

/* The counts know only of loops and locks, so the error is moved to the field that asked for those. */
static bool name_the_field(const DungeonSpec *spec, Job *job)
{
    Error *error = &job->error;
    bool is_loops = strcmp(error->pointer, "/loops") == 0 && cycle_count(spec) > spec->loops;
    bool is_locks = strcmp(error->pointer, "/locks") == 0 && spec->key_types.count > spec->locks;
    size_t length = strlen(error->detail);
    if (is_loops || is_locks) {
        snprintf(error->pointer, sizeof error->pointer, "%s",
                 is_locks         ? "/keyTypes"
                 : spec->loops    ? "/loops"
                 : spec->one_ways ? "/oneWays"
                                  : "/shortcuts");
        snprintf(error->detail + length, sizeof error->detail - length, "%s",
                 is_locks ? " The locks of keyTypes count too."
                          : " Each of oneWays and shortcuts counts as a loop.");
    }
    return false;
}

static bool check_cycles_beside_gates(const CellRules *rules, int32_t cycles, int32_t gates, Job *job)
{
    DungeonSpec counts = *rules->spec;
    counts.loops = cycles;
    counts.locks = gates;
    if (rules->options && rules->options->most_cells > 1 && counts.rooms > 1) {
        /* A room of several cells has more than four walls. */
        counts.loops = counts.secret_rooms = 0;
    }
    GridConstraints constraints = {
        .spec = &counts, .apart = rules->apart, .passage_share = rules->passages.most_passages};
    return check_counts(&constraints, job) || name_the_field(rules->spec, job);
}

bool check_plan_counts(const CellRules *rules, Job *job)
{
    const DungeonSpec *spec = rules->spec;
    /* A one-way door or a shortcut may lead back past gates, which are then on its cycle. */
    return check_mission_counts(spec, spec->rooms, spec->rooms - 1 + cycle_count(spec), job)
           && check_cycles_beside_gates(rules, spec->loops, rules->gates, job)
           && check_cycles_beside_gates(rules, cycle_count(spec), 0, job) && check_boss_depth(rules, job);
}

bool refuse_plan(const DungeonSpec *spec, Unmet unmet, Job *job)
{
    if (unmet == UNMET_TEMPLATES) {
        return job_fail(job, ERROR_SEARCH_EXHAUSTED, "/templates",
                        "No layout of %d rooms was found that these %d templates can fill, with their doors, "
                        "min, max and depths, and no other "
                        "seed will find one. Add templates, or loosen those%s.",
                        spec->rooms, spec->templates.count, spec->seal_doors ? "" : ", or set sealDoors");
    }
    if ((unmet == UNMET_DEPTH && spec->min_boss_depth > 0)
        || ((unmet == UNMET_DEPTH || unmet == UNMET_ROOMS) && spec->max_boss_depth != NONE)) {
        bool too_deep = unmet == UNMET_DEPTH && spec->min_boss_depth > 0;
        return job_fail(job, ERROR_SEARCH_EXHAUSTED, too_deep ? "/minBossDepth" : "/maxBossDepth",
                        "No layout was found that has the boss at such a depth with the rest of the request, "
                        "and no other seed will find one. %s.",
                        too_deep ? "Lower minBossDepth, or raise rooms"
                                 : "Raise maxBossDepth, or ask for fewer rooms");
    }
    refuse_unmet(spec, job, unmet == UNMET_DEPTH ? UNMET_ROOMS : unmet);
    return name_the_field(spec, job);
}
