#include "progression/mission.h"

#include "progression/mission_plan.h"

typedef struct {
    int64_t locks, keys;
    int32_t gates;
} MissionSize;

static void add_key_type(MissionSize *size, const KeyTypeSpec *type)
{
    size->locks += type->locks;
    size->keys += type->consumed ? type->locks : is_gate_type(type);
    size->gates += is_gate_type(type);
}

static MissionSize mission_size(const DungeonSpec *spec)
{
    MissionSize size = {0};
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        add_key_type(&size, &spec->key_types.at[i]);
    }
    return size;
}

int32_t gates_needed(const DungeonSpec *spec)
{
    return mission_size(spec).gates;
}

/* Missions come before shapes, so only rooms of one size are known to be larger than the smallest. */
static int32_t sure_room_tiles(const DungeonSpec *spec)
{
    bool sizes_vary =
        spec->templates.count > 0 || spec->layout == LAYOUT_CORRIDORS || spec->layout == LAYOUT_PACKED;
    return sizes_vary ? LEAST_ROOM_TILES : max32(spec->room_width * spec->room_height, LEAST_ROOM_TILES);
}

static const char *key_type_pointer(const DungeonSpec *spec, Job *job, int32_t type, const char *field)
{
    return type < spec->locks ? "/locks" : job_format(job, "/keyTypes/%d/%s", type - spec->locks, field);
}

/* Blames the first key type at which a total is passed. */
static bool check_key_types(const DungeonSpec *spec, int32_t rooms, int32_t links, Job *job)
{
    MissionSize all = mission_size(spec);
    MissionSize size = {0};
    int64_t tiles = (int64_t)(rooms - 1) * sure_room_tiles(spec) - 1;
    int32_t depth = spec->max_boss_depth == NONE ? rooms - 1 : min32(spec->max_boss_depth, rooms - 1);
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        const KeyTypeSpec *type = &spec->key_types.at[i];
        add_key_type(&size, type);
        if (is_gate_type(type) && type->held > 0) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, key_type_pointer(spec, job, i, "held"),
                "The key \"%s\" lasts and is held from the start, so its locks would stop nobody. "
                "Leave out held or locks.",
                type->id);
        }
        if (size.gates > depth) {
            return job_fail(job, ERROR_IMPOSSIBLE, key_type_pointer(spec, job, i, "locks"),
                            "Each lasting key needs a lock on the way to the boss, which has links for %d of "
                            "the %d. Ask for fewer, or %s.",
                            depth, all.gates, depth < rooms - 1 ? "raise maxBossDepth" : "for more rooms");
        }
        if (size.locks > links) {
            return job_fail(job, ERROR_IMPOSSIBLE, key_type_pointer(spec, job, i, "locks"),
                            "%lld locks each need a link, and %d rooms have only %d. Ask for fewer locks, or "
                            "for more rooms.",
                            (long long)all.locks, rooms, links);
        }
        if (size.keys > 0 && size.keys > tiles) {
            return job_fail(job, ERROR_IMPOSSIBLE, key_type_pointer(spec, job, i, "locks"),
                            "%d rooms are not sure to have tiles for %lld keys. Ask for fewer locks, or for "
                            "more rooms.",
                            rooms, (long long)all.keys);
        }
    }
    return true;
}

bool check_mission_counts(const DungeonSpec *spec, int32_t rooms, int32_t links, Job *job)
{
    int32_t spare = max32(rooms - 2, 0);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        const SpecialSpec *special = &spec->specials.at[i];
        if (special->count > spare) {
            return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/count", i),
                            "\"%s\" needs %d rooms, and the entrance, the boss and earlier specials leave %d "
                            "of %d. Ask for fewer, or for more rooms.",
                            special->type, special->count, spare, rooms);
        }
        spare -= special->count;
    }
    return check_key_types(spec, rooms, links, job);
}

void warn_of_unused_key_types(const DungeonSpec *spec, WarningList *warnings, Job *job)
{
    for (int32_t i = 0; spec->layout != LAYOUT_GRAPH && i < spec->key_types.count; i++) {
        const KeyTypeSpec *type = &spec->key_types.at[i];
        if (type->locks == 0 && warnings->count < MOST_WARNINGS) {
            const char *detail = job_format(
                job, "The floor has no key or lock of type \"%s\". Set its locks to 1 or more.", type->id);
            warn(warnings, (Warning){"unused_key_type", key_type_pointer(spec, job, i, "locks"), detail},
                 job);
        }
    }
}

static int32_t *count_marks(Job *job, const Dungeon *dungeon)
{
    int32_t *marks = JOB_ZEROED(job, int32_t, dungeon->rooms.count);
    marks[dungeon->entrance.room]++;
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        marks[dungeon->keys.at[i].mark.room]++;
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        marks[dungeon->links.at[i].from] += dungeon->links.at[i].warp;
        marks[dungeon->links.at[i].to] += dungeon->links.at[i].warp;
    }
    return marks;
}

static bool plan_locks(MissionPlan *plan, MissionSize size)
{
    if (size.locks > plan->graph.edge_count || plan->dungeon->boss.room == plan->dungeon->entrance.room
        || !grow_room_tree(plan->job, plan->dungeon, &plan->graph, &plan->tree)) {
        return false;
    }
    plan->room_tiles = sure_room_tiles(plan->spec);
    plan->locks = job_nones(plan->job, (size_t)plan->graph.edge_count);
    plan->keys.at = JOB_ARRAY(plan->job, Key, size.keys);
    if (!place_gates(plan, size.gates) || (size.locks > size.gates && !place_further_locks(plan))) {
        return false;
    }
    if (size.keys > size.gates) {
        hide_consumed_keys(plan);
    }
    return true;
}

static void apply_locks(const MissionPlan *plan, Dungeon *dungeon)
{
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        if (plan->locks[i] != NONE) {
            dungeon->links.at[i].lock = plan->locks[i] + 1;
            dungeon->links.at[i].needs = (IntList){&plan->locks[i], 1};
        }
    }
    Key *keys = JOB_ARRAY(plan->job, Key, dungeon->keys.count + plan->keys.count);
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        keys[i] = dungeon->keys.at[i];
    }
    memcpy(keys + dungeon->keys.count, plan->keys.at, (size_t)plan->keys.count * sizeof *keys);
    dungeon->keys.at = keys;
    dungeon->keys.count += plan->keys.count;
}

/* Dead ends are scarce, so their specials come before the keys; the other specials then avoid the keys. */
static bool try_specials_and_locks(MissionPlan *plan, MissionSize size, Dungeon *dungeon)
{
    bool has_specials = plan->spec->specials.count > 0;
    plan->graph = graph_of_links(plan->job, dungeon);
    plan->marks = count_marks(plan->job, dungeon);
    if (!count_missing_specials(plan)) {
        return false;
    }
    if (has_specials) {
        draw_specials(plan, true);
    }
    if (size.locks > 0) {
        if (!plan_locks(plan, size)) {
            return false;
        }
        apply_locks(plan, dungeon);
    }
    if (has_specials) {
        draw_specials(plan, false);
        for (int32_t id = 0; id < dungeon->rooms.count; id++) {
            dungeon->rooms.at[id].type = plan->specials[id] ? plan->specials[id] : dungeon->rooms.at[id].type;
        }
    }
    return true;
}

bool try_assign_mission(const DungeonSpec *spec, Job *job, Rng *rng, Dungeon *dungeon)
{
    job_spend(job, spec->key_types.count);
    MissionSize size = mission_size(spec);
    if (size.locks > 0 || spec->specials.count > 0) {
        ArenaMark mark = job_mark(job);
        MissionPlan plan = {.spec = spec, .dungeon = dungeon, .job = job, .rng = rng};
        if (!try_specials_and_locks(&plan, size, dungeon)) {
            job_release(job, mark);
            return false;
        }
    }
    dungeon->rooms.at[dungeon->boss.room].type = ROOM_BOSS;
    dungeon->rooms.at[dungeon->entrance.room].type = ROOM_ENTRANCE;
    return true;
}
