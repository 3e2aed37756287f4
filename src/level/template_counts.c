#include "level/template_counts.h"

typedef struct {
    int32_t rooms;    /* that need one of its templates */
    int32_t optional; /* secret rooms, which can do without */
    const char *type; /* the first that draws from it */
    int32_t types;
} Demand;

static const char *name_rooms(const Demand *demand, Job *job)
{
    return job_format(job, "%d room%s of type \"%s\"%s", demand->rooms + demand->optional,
                      demand->rooms + demand->optional == 1 ? "" : "s", demand->type,
                      demand->types > 1 ? " and others that no template names" : "");
}

static bool check_supply(const RoomLibrary *library, int32_t index, Demand demand, Job *job)
{
    const TemplatePool *pool = &library->pools.at[index];
    int32_t supply = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        supply += library->templates.at[pool->at[i]].max;
    }
    if (supply >= demand.rooms) {
        return true;
    }
    demand.optional = 0;
    if (supply == 0) {
        return job_fail(
            job, ERROR_IMPOSSIBLE, "/templates",
            "No template with a weight above 0 is for rooms of type \"%s\" on floor %d. Add one that %s.",
            demand.type, library->spec->floor, index == 0 ? "has no roomTypes" : "names it in roomTypes");
    }
    bool never = library->spec->repeats == REPEATS_NEVER;
    return job_fail(
        job, ERROR_IMPOSSIBLE, never ? "/repeats" : "/templates",
        "There are %s, and %s their %d template%s can make only %d. Add %d more, ask for fewer rooms, or %s.",
        name_rooms(&demand, job), never ? "with repeats \"never\"" : "by their max", pool->count,
        pool->count == 1 ? "" : "s", supply, demand.rooms - supply, never ? "allow repeats" : "raise a max");
}

static bool check_minimums(const RoomLibrary *library, const Demand *demands, Job *job)
{
    int32_t *owed = JOB_ZEROED(job, int32_t, library->pools.count);
    int32_t all_owed = 0;
    int32_t all_rooms = 0;
    for (int32_t pool = 0; pool < library->pools.count; pool++) {
        all_rooms += demands[pool].rooms + demands[pool].optional;
    }
    for (int32_t i = 0; i < library->templates.count; i++) {
        const RoomTemplate *entry = &library->templates.at[i];
        int32_t rooms = 0;
        int32_t only_pool = NONE;
        job_spend(job, entry->min ? library->pools.count : 1);
        for (int32_t pool = 0; entry->min && pool < library->pools.count; pool++) {
            int32_t here = library->pools.at[pool].has[i] ? demands[pool].rooms + demands[pool].optional : 0;
            only_pool = here == 0 ? only_pool : rooms == 0 ? pool : NONE;
            rooms += here;
        }
        int32_t others = only_pool == NONE ? max32(all_owed - (all_rooms - rooms), 0) : owed[only_pool];
        if (others + entry->min > rooms) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, job_format(job, "/templates/%d/min", i),
                "Template \"%s\" has a min of %d, but only %d room%s can use it%s. Lower min, or ask for "
                "more such rooms.",
                entry->spec->id, entry->min, rooms, rooms == 1 ? "" : "s",
                others ? job_format(job, ", and the min of earlier templates takes %d of those", others)
                       : "");
        }
        all_owed += entry->min;
        if (only_pool != NONE) {
            owed[only_pool] += entry->min;
        }
    }
    return true;
}

bool check_template_counts(const RoomLibrary *library, const TypeCount *types, int32_t type_count, Job *job)
{
    if (library->templates.count == 0) {
        return true;
    }
    Demand *demands = JOB_ZEROED(job, Demand, library->pools.count);
    int32_t rooms = 0;
    for (const TypeCount *type = types; type < types + type_count; type++) {
        int32_t pool = room_library_pool(library, type->type, job);
        Demand *demand = &demands[pool];
        if (pool == 0 && strcmp(type->type, ROOM_SECRET) == 0) {
            demand->optional += type->count;
        } else if (type->count > 0) {
            demand->type = demand->types++ ? demand->type : type->type;
            demand->rooms += type->count;
            rooms += type->count;
        }
    }
    for (int32_t pool = 0; pool < library->pools.count; pool++) {
        job_spend(job, library->pools.at[pool].count);
        if (!check_supply(library, pool, demands[pool], job)) {
            return false;
        }
    }
    int32_t supply = 0;
    for (int32_t i = 0; i < library->templates.count; i++) {
        supply += library->templates.at[i].max;
    }
    return (supply >= rooms
            || job_fail(job, ERROR_IMPOSSIBLE,
                        library->spec->repeats == REPEATS_NEVER ? "/repeats" : "/templates",
                        "There are %d rooms, and the templates can make only %d, since some serve several "
                        "types. Add %d more.",
                        rooms, supply, rooms - supply))
           && check_minimums(library, demands, job);
}

bool check_generated_template_counts(const RoomLibrary *library, Job *job)
{
    const DungeonSpec *spec = library->spec;
    int32_t deepest =
        spec->max_boss_depth == NONE || spec->boss_rule == BOSS_LAST ? spec->rooms - 1 : spec->max_boss_depth;
    for (int32_t i = 0; i < library->templates.count; i++) {
        const RoomTemplate *entry = &library->templates.at[i];
        if (entry->min > 0 && entry->spec->min_depth > deepest + (spec->secret_rooms > 0)) {
            return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/templates/%d/minDepth", i),
                            "Template \"%s\" has a min of %d and a minDepth of %d, but no room is deeper "
                            "than %d. Lower either.",
                            entry->spec->id, entry->min, entry->spec->min_depth, deepest);
        }
    }
    enum { BUILT_IN = 4 };
    TypeCount *types = JOB_ARRAY(job, TypeCount, BUILT_IN + spec->specials.count);
    types[0] = (TypeCount){ROOM_NORMAL, max32(spec->rooms - 2, 0)};
    types[1] = (TypeCount){ROOM_ENTRANCE, 1};
    types[2] = (TypeCount){ROOM_BOSS, spec->rooms > 1};
    types[3] = (TypeCount){ROOM_SECRET, spec->secret_rooms};
    for (int32_t i = 0; i < spec->specials.count; i++) {
        types[BUILT_IN + i] = (TypeCount){spec->specials.at[i].type, spec->specials.at[i].count};
        types[0].count -= spec->specials.at[i].count;
    }
    return check_template_counts(library, types, BUILT_IN + spec->specials.count, job);
}
