#include "base/names.h"
#include "progression/mission_plan.h"

static bool is_end_of_main_way(const MissionPlan *plan, int32_t room)
{
    return room == plan->dungeon->entrance.room || room == plan->dungeon->boss.room;
}

bool count_missing_specials(MissionPlan *plan)
{
    const DungeonSpec *spec = plan->spec;
    NameIndex types = names_new(plan->job, spec->specials.count);
    plan->missing = JOB_ARRAY(plan->job, int32_t, spec->specials.count);
    plan->specials = JOB_ZEROED(plan->job, const char *, plan->graph.node_count);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        names_add(&types, spec->specials.at[i].type, i);
        plan->missing[i] = spec->specials.at[i].count;
    }
    job_spend(plan->job, 4 * (int64_t)plan->graph.node_count);
    int32_t spare_rooms = 0;
    int32_t spare_dead_ends = 0;
    for (int32_t id = 0; id < plan->graph.node_count; id++) {
        const Room *room = &plan->dungeon->rooms.at[id];
        if (is_end_of_main_way(plan, id)) {
            continue;
        }
        bool is_dead_end = graph_degree(&plan->graph, id) == 1;
        if (room_is(room, ROOM_NORMAL)) {
            spare_rooms++;
            spare_dead_ends += is_dead_end;
            continue;
        }
        plan->specials[id] = room->type;
        int32_t i = names_find(&types, room->type);
        if (i != NONE && (--plan->missing[i] < 0 || (spec->specials.at[i].dead_end && !is_dead_end))) {
            return false;
        }
    }
    for (int32_t i = 0; i < spec->specials.count; i++) {
        spare_rooms -= plan->missing[i];
        spare_dead_ends -= spec->specials.at[i].dead_end ? plan->missing[i] : 0;
    }
    return spare_rooms >= 0 && spare_dead_ends >= 0;
}

void draw_specials(MissionPlan *plan, bool dead_ends)
{
    int32_t count = plan->graph.node_count;
    IntList empty = {JOB_ARRAY(plan->job, int32_t, count), 0};
    IntList holding = {JOB_ARRAY(plan->job, int32_t, count), 0};
    job_spend(plan->job, 2 * (int64_t)count);
    for (int32_t id = 0; id < count; id++) {
        if (!plan->specials[id] && !is_end_of_main_way(plan, id)
            && (!dead_ends || graph_degree(&plan->graph, id) == 1)) {
            IntList *pool = plan->marks[id] ? &holding : &empty;
            pool->at[pool->count++] = id;
        }
    }
    for (int32_t i = 0; i < plan->spec->specials.count; i++) {
        const SpecialSpec *special = &plan->spec->specials.at[i];
        for (int32_t wanted = special->dead_end == dead_ends ? plan->missing[i] : 0; wanted > 0; wanted--) {
            IntList *pool = empty.count > 0 ? &empty : &holding;
            int32_t drawn = rng_below(plan->rng, pool->count);
            plan->specials[pool->at[drawn]] = special->type;
            pool->at[drawn] = pool->at[--pool->count];
        }
    }
}
