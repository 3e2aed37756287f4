#include "layout/graph/mission/locks.h"

#include "mission/solver.h"
#include "progression/mission.h"
#include "progression/room_tree.h"

int32_t first_generated_type(const DungeonSpec *spec)
{
    for (int32_t type = 0; type < spec->key_types.count; type++) {
        if (spec->key_types.at[type].locks > 0) {
            return type;
        }
    }
    return NONE;
}

static bool has_rules(const Dungeon *dungeon)
{
    bool found = dungeon->keys.count > 0;
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        found |= !link_is_plain(&dungeon->links.at[i]);
    }
    return found;
}

/* Into a copy, since other seeds may share the plan. */
static FloorPlan plan_with_locks(const FloorPlan *plan, const Dungeon *dungeon, Job *job)
{
    job_spend(job, 4 * ((int64_t)plan->rooms.count + plan->links.count + dungeon->keys.count));
    FloorPlan copy = *plan;
    copy.rooms.at = JOB_ARRAY(job, PlanRoom, plan->rooms.count);
    copy.links.at = JOB_ARRAY(job, PlanLink, plan->links.count);
    for (int32_t id = 0; id < plan->rooms.count; id++) {
        copy.rooms.at[id] = plan->rooms.at[id];
        copy.rooms.at[id].gives = (IntList){0};
    }
    for (int32_t i = 0; i < dungeon->keys.count; i++) {
        const Key *key = &dungeon->keys.at[i];
        *LIST_PUSH(job, copy.rooms.at[key->mark.room].gives) = key->lock - 1;
    }
    for (int32_t i = 0; i < plan->links.count; i++) {
        copy.links.at[i] = plan->links.at[i];
        copy.links.at[i].needs = dungeon->links.at[i].needs;
    }
    return copy;
}

static bool refuse_locks(const DungeonSpec *spec, Job *job, const char *why)
{
    int32_t type = first_generated_type(spec);
    return job_fail(job, ERROR_IMPOSSIBLE,
                    type < spec->locks ? "/locks" : job_format(job, "/keyTypes/%d/locks", type - spec->locks),
                    "%s. Ask for fewer, or place them yourself with needs and gives.", why);
}

bool cast_locks(const DungeonSpec *spec, Casting *casting, Rng *rng, Job *job, Dungeon *dungeon)
{
    bool is_authored = has_rules(dungeon);
    int32_t given = dungeon->keys.count;
    if (!check_mission_counts(spec, dungeon->rooms.count, dungeon->links.count, job)) {
        return false;
    }
    if (!try_assign_mission(spec, job, rng, dungeon)) {
        return refuse_locks(
            spec, job,
            "The graph has too few links for these locks: each needs a link with no rule of its "
            "own, and each lasting key one on the way to the boss that no loop bypasses");
    }
    for (int32_t i = given; i < dungeon->keys.count; i++) {
        casting->needs[dungeon->keys.at[i].mark.room].tiles++;
    }
    casting->plan = plan_with_locks(&casting->plan, dungeon, job);
    if (!is_authored) {
        return true;
    }
    /* Generated locks are safe among themselves, but not among any doors and keys of the designer's. */
    Verdict verdict = plan_judge(&casting->plan, spec->graph.allow_softlocks, job);
    if (!verdict.winnable || verdict.unreached.count > 0 || verdict.stranding_walk.count > 0) {
        return refuse_locks(spec, job,
                            "No place was found for these locks that is safe with the graph's own doors");
    }
    dungeon->solution = plan_solve(&casting->plan, job);
    return true;
}
