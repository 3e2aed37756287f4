#include "layout/graph/mission/prepare.h"

#include "base/limits.h"
#include "layout/graph/mission/link_rules.h"
#include "layout/graph/mission/locks.h"
#include "layout/graph/mission/plan.h"
#include "layout/graph/request_checks.h"
#include "mission/solver.h"

static int32_t most_doors(const PlanRoom *room, const void *context, Job *job)
{
    const PrefabStock *stock = context;
    const RoomLibrary *library = &stock->library;
    if (*room->template_id || library->templates.count == 0) {
        int32_t pin = *room->template_id ? names_find_shared(&library->ids, room->template_id, job) : NONE;
        return stock_sample(stock, pin)->space.doors;
    }
    const TemplatePool *pool = &library->pools.at[room_library_pool(library, room->type, job)];
    int32_t most = 0;
    job_spend(job, pool->count);
    for (int32_t i = 0; i < pool->count; i++) {
        most = max32(most, stock->samples[pool->at[i]].space.doors);
    }
    /* With no template at all, the casting has the better refusal. */
    return pool->count ? most : LIMIT_ROOMS;
}

/* The largest floor must have templates enough, or the seed would not decide the size of a graph that varies.
 */
static bool check_supply(const PreparedMission *prepared, Job *job)
{
    const RoomLibrary *library = &prepared->stock.library;
    int32_t rooms = mission_most_rooms(prepared->mission);
    int32_t supply = 0;
    for (int32_t i = 0; i < library->templates.count; i++) {
        supply += library->templates.at[i].max;
    }
    return library->templates.count == 0 || !mission_varies(prepared->mission) || supply >= rooms
           || job_fail(
               job, ERROR_IMPOSSIBLE, prepared->spec->repeats == REPEATS_NEVER ? "/repeats" : "/templates",
               "The graph can have %d rooms, and the templates can make only %d. Add %d more, or allow more "
               "copies.",
               rooms, supply, rooms - supply);
}

/* Refuses rooms that pass the tiles limit however they lie, before any time goes into laying them out. */
static bool check_area(const PreparedMission *prepared, Job *job)
{
    const DungeonSpec *spec = prepared->spec;
    int32_t plain = (spec->room_width + 1) * (spec->room_height + 1);
    int32_t least = spec->templates.count && !spec->secret_rooms ? INT32_MAX : plain;
    for (int32_t i = 0; i < spec->templates.count; i++) {
        Point size = prepared->stock.library.templates.at[i].least;
        least = min32(least, (size.x - 1) * (size.y - 1));
    }
    return (int64_t)least * (mission_most_rooms(prepared->mission) + spec->secret_rooms) <= LIMIT_TILES
           || job_fail(job, ERROR_LIMIT_EXCEEDED, "/graph",
                       "These rooms would pass the tiles limit of %d. Ask for fewer or smaller rooms.",
                       LIMIT_TILES);
}

/* A link cuts the walls of two rooms, of which one row can be shared. */
static bool check_wall_thickness(const PreparedMission *prepared, Job *job)
{
    const DungeonSpec *spec = prepared->spec;
    int32_t thinnest = spec->templates.count ? INT32_MAX : 1;
    for (int32_t i = 0; spec->max_corridor != NONE && i < spec->templates.count; i++) {
        const RoomTemplate *entry = &prepared->stock.library.templates.at[i];
        thinnest = min32(thinnest, entry->sheet ? shortest_lead(&prepared->stock.samples[i].prefab) : 1);
    }
    const FloorPlan *core = mission_core(prepared->mission);
    bool has_corridor = false;
    for (int32_t i = 0; i < core->links.count; i++) {
        has_corridor |= !core->links.at[i].warp;
    }
    if (spec->max_corridor == NONE || !has_corridor) {
        return true;
    }
    int32_t least = 2 * thinnest - (spec->min_corridor == 1);
    return least <= spec->max_corridor
           || job_fail(
               job, ERROR_IMPOSSIBLE, "/maxCorridor",
               "The walls of two rooms alone make a link of %d tiles, and maxCorridor is %d. Raise it, or "
               "leave it out.",
               least, spec->max_corridor);
}

const void *prepare_mission(const DungeonSpec *spec, Job *job)
{
    PreparedMission *prepared = JOB_ZEROED(job, PreparedMission, 1);
    prepared->spec = spec;
    if (!prefab_stock_prepare(spec, job, &prepared->stock)
        || !check_node_templates(&spec->graph, &prepared->stock.library.ids, job)) {
        return NULL;
    }
    MissionOptions options = {
        .boss_is_last = spec->boss_rule == BOSS_LAST, .most_doors = most_doors, .context = &prepared->stock};
    prepared->mission = mission_prepare(&spec->graph, spec->key_types, options, job);
    if (!prepared->mission || !check_secret_host(spec, mission_core(prepared->mission)->rooms.count, job)
        || !check_supply(prepared, job) || !check_area(prepared, job) || !check_wall_thickness(prepared, job)
        || !rehearse_mission(prepared, job)) {
        return NULL;
    }
    if (!mission_varies(prepared->mission) && first_generated_type(spec) == NONE) {
        prepared->solution = plan_solve(mission_core(prepared->mission), job);
    }
    return prepared;
}
