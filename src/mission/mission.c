#include "mission/mission.h"

#include "base/limits.h"
#include "mission/boss.h"
#include "mission/report.h"
#include "mission/side_rooms.h"
#include "mission/variants.h"

/* Tags of STREAM_VARIANT. Each kind of draw has its own, so that adding side rooms moves nothing else. */
enum { DRAW_CHANCES, DRAW_STRINGS, DRAW_SIDE_ROOMS };

struct Mission {
    Blueprint blueprint;
    FloorPlan core;
    DoorLimits door_limits;
    int32_t most_rooms;
    bool has_strings, boss_is_farthest;
};

static bool check_room_count(Mission *mission, Job *job)
{
    const Blueprint *blueprint = &mission->blueprint;
    int64_t strung = 0;
    for (int32_t i = 0; i < blueprint->plan.links.count; i++) {
        strung += blueprint->options[i].max_rooms;
    }
    int32_t nodes = blueprint->plan.rooms.count;
    int64_t all = nodes + strung + blueprint->spec->side_rooms;
    mission->has_strings = strung > 0;
    mission->most_rooms = (int32_t)all;
    const char *pointer = nodes > LIMIT_ROOMS            ? "/graph/nodes"
                          : nodes + strung > LIMIT_ROOMS ? "/graph/edges"
                                                         : "/graph/sideRooms";
    return all <= LIMIT_ROOMS
           || job_fail(job, ERROR_LIMIT_EXCEEDED, pointer,
                       "The graph can have %d rooms, and the rooms limit is %d.", mission->most_rooms,
                       LIMIT_ROOMS);
}

/* Returns false after reporting an entrance that is left to chance. */
static bool check_entrance(RuleCheck *check, const FloorPlan *plan)
{
    int32_t node = plan->rooms.at[plan->entrance].node;
    if (check->spec->nodes.at[node].chance < DECIMAL_ONE) {
        report_node(check, "unwinnable", node,
                    "is the entrance, which every seed needs. Set its chance to 1.");
        return false;
    }
    return true;
}

static bool check_play(RuleCheck *check, Mission *mission, bool boss_is_last)
{
    Blueprint *blueprint = &mission->blueprint;
    mission->boss_is_farthest = blueprint->plan.boss == NONE && !boss_is_last;
    bool can_be_played =
        check_entrance(check, &blueprint->plan) && settle_boss(check, blueprint, boss_is_last);
    return !can_be_played || check_variants(check, blueprint);
}

/* False on an error. With no violations, the mission has its blueprint. */
static bool judge(const GraphSpec *spec, KeyTypeList key_types, bool boss_is_last, Job *job, Mission *mission,
                  ViolationList *violations)
{
    if (!check_key_ids(spec, key_types, job)) {
        return false;
    }
    RoomGraph rooms;
    RuleCheck check = check_graph_with_warps(spec, job, &rooms);
    if (check.violations.count == 0) {
        if (!blueprint_read(&check, &rooms, key_types, &mission->blueprint)
            || !check_room_count(mission, job)) {
            return false;
        }
        check_keys_are_given(&check, &mission->blueprint.plan, false);
        if (!check_play(&check, mission, boss_is_last)) {
            return false;
        }
        if (check.violations.count > 0) {
            check_keys_are_given(&check, &mission->blueprint.plan, true);
        }
    }
    for (int32_t i = 0; i < check.violations.count; i++) {
        check.violations.at[i].has_steps = true;
    }
    *violations = check.violations;
    return true;
}

bool mission_validate(const GraphSpec *spec, KeyTypeList key_types, int32_t version, Job *job,
                      ViolationList *out)
{
    if (version == 1) {
        RoomGraph rooms;
        *out = graph_validate(spec, job, &rooms);
        return true;
    }
    Mission mission = {0};
    return judge(spec, key_types, false, job, &mission, out);
}

const Mission *mission_prepare(const GraphSpec *spec, KeyTypeList key_types, MissionOptions options, Job *job)
{
    Mission *mission = JOB_ZEROED(job, Mission, 1);
    const Blueprint *blueprint = &mission->blueprint;
    ViolationList violations;
    if (!judge(spec, key_types, options.boss_is_last, job, mission, &violations)
        || !refuse_violations(violations, job)
        || (spec->side_rooms > 0 && !find_door_limits(blueprint, options, job, &mission->door_limits))) {
        return NULL;
    }
    mission->core = blueprint->plan;
    if (blueprint->chances.count > 0) {
        const bool *left_out = all_chances(blueprint, job);
        Selection core = {left_out, rooms_without(blueprint, left_out, job), NULL};
        mission->core = blueprint_cut(blueprint, core, 0, job);
    }
    return mission;
}

bool mission_varies(const Mission *mission)
{
    const Blueprint *blueprint = &mission->blueprint;
    return blueprint->chances.count > 0 || mission->has_strings || blueprint->spec->side_rooms > 0;
}

const FloorPlan *mission_core(const Mission *mission)
{
    return &mission->core;
}

int32_t mission_most_rooms(const Mission *mission)
{
    return mission->most_rooms;
}

void warn_of_retyped_entrance(const Mission *mission, WarningList *warnings, Job *job)
{
    int32_t index = mission->core.rooms.at[mission->core.entrance].node;
    const NodeSpec *node = &mission->blueprint.spec->nodes.at[index];
    if (strcmp(node->type, "entrance") != 0 && strcmp(node->type, "normal") != 0
        && strcmp(node->type, "none") != 0) {
        const char *detail = job_format(job,
                                        "No node is an entrance, so \"%s\" is one, and not a \"%s\" room. "
                                        "Give one node the type \"entrance\".",
                                        node->id, node->type);
        warn(warnings, (Warning){"retyped_node", job_format(job, "/graph/nodes/%d/type", index), detail},
             job);
    }
}

FloorPlan mission_expand(const Mission *mission, const Seed *seed, Job *job)
{
    if (!mission_varies(mission)) {
        return mission->core;
    }
    const Blueprint *blueprint = &mission->blueprint;
    const GraphSpec *spec = blueprint->spec;
    Rng rng;
    rng_open(&rng, seed, STREAM_VARIANT, DRAW_CHANCES);
    bool *left_out = JOB_ZEROED(job, bool, spec->nodes.count);
    for (int32_t i = 0; i < blueprint->chances.count; i++) {
        int32_t node = blueprint->chances.at[i];
        left_out[node] = rng_below(&rng, (int32_t)DECIMAL_ONE) >= spec->nodes.at[node].chance;
    }
    rng_open(&rng, seed, STREAM_VARIANT, DRAW_STRINGS);
    int32_t *strung = JOB_ARRAY(job, int32_t, blueprint->plan.links.count);
    for (int32_t i = 0; i < blueprint->plan.links.count; i++) {
        strung[i] = rng_between(&rng, blueprint->options[i].min_rooms, blueprint->options[i].max_rooms);
    }
    Selection selection = {left_out, rooms_without(blueprint, left_out, job), strung};
    FloorPlan plan = blueprint_cut(blueprint, selection, spec->side_rooms, job);
    if (spec->side_rooms > 0) {
        rng_open(&rng, seed, STREAM_VARIANT, DRAW_SIDE_ROOMS);
        hang_side_rooms(&plan, spec->side_rooms, &mission->door_limits, mission->boss_is_farthest, &rng, job);
    }
    if (mission->boss_is_farthest) {
        move_boss_to_farthest(&plan, job);
    }
    return plan;
}
