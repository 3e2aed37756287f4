#include "mission/variants.h"

#include "mission/pockets.h"
#include "mission/report.h"

typedef struct {
    RuleCheck *check;
    const Blueprint *blueprint;
    const bool *is_adrift; /* by room: no way leads to it even with every node there */
    const int32_t *strung; /* by link: 1 where a strung room can change the verdict; NULL if none can */
} Judge;

static bool spends(const FloorPlan *plan, const PlanLink *link)
{
    for (int32_t i = 0; i < link->needs.count; i++) {
        if (plan->key_types.at[link->needs.at[i]].consumed) {
            return true;
        }
    }
    return false;
}

/*
 * Strung rooms are freely joined to their edge's `from`, so they matter in one case only: a player who comes
 * from `to` can pay for the door and turn back, without the keys or the win that `from` would have given.
 */
static const int32_t *find_strings_that_matter(const Blueprint *blueprint, Job *job)
{
    const FloorPlan *plan = &blueprint->plan;
    int32_t *strung = NULL;
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlanLink *link = &plan->links.at[i];
        if (blueprint->options[i].max_rooms > 0 && !link->one_way && !link->shortcut && spends(plan, link)
            && (link->from == plan->boss || plan->rooms.at[link->from].gives.count > 0)) {
            strung = strung ? strung : JOB_ZEROED(job, int32_t, plan->links.count);
            strung[i] = 1;
        }
    }
    return strung;
}

static bool is_valid(const Verdict *verdict)
{
    return verdict->winnable && verdict->stranding_walk.count == 0 && verdict->unreached.count == 0;
}

/* Returns whether the variant is valid. If not, it is reported, unless `blamed` is NULL. */
static bool judge_variant(const Judge *judge, const bool *left_out, const IntList *blamed)
{
    const Blueprint *blueprint = judge->blueprint;
    Job *job = judge->check->job;
    ArenaMark mark = job_mark(job);
    bool *rooms = rooms_without(blueprint, left_out, job);
    for (int32_t room = 0; room < blueprint->plan.rooms.count; room++) {
        rooms[room] |= judge->is_adrift[room] && !left_out[blueprint->plan.rooms.at[room].node];
    }
    bool allow_softlocks = blueprint->spec->allow_softlocks;
    FloorPlan plan = blueprint_cut(blueprint, (Selection){left_out, rooms, NULL}, 0, job);
    Verdict verdict = plan.boss != NONE ? plan_judge(&plan, allow_softlocks, job) : (Verdict){0};
    if (is_valid(&verdict) && judge->strung && !allow_softlocks) {
        plan = blueprint_cut(blueprint, (Selection){left_out, rooms, judge->strung}, 0, job);
        verdict = plan_judge(&plan, false, job);
    }
    if (is_valid(&verdict) || !blamed) {
        job_release(job, mark);
    } else if (plan.boss != NONE) {
        report_verdict(judge->check, &plan, &verdict, *blamed);
    } else {
        report_lost_boss(judge->check, *blamed);
    }
    return is_valid(&verdict);
}

/* Puts back as many nodes as leave the variant invalid, by halves, so that only those to blame are named. */
static void report_variant(const Judge *judge, bool *left_out)
{
    const Blueprint *blueprint = judge->blueprint;
    Job *job = judge->check->job;
    IntList blamed = {0};
    for (int32_t i = 0; i < blueprint->chances.count; i++) {
        int32_t node = blueprint->chances.at[i];
        if (left_out[node] && blueprint->spec->nodes.at[node].chance > 0) {
            *LIST_PUSH(job, blamed) = node;
        }
    }
    enum { MOST_TRIES = 64 };
    int32_t tries = 0;
    for (int32_t size = (blamed.count + 1) / 2; size > 0; size = size > 1 ? (size + 1) / 2 : 0) {
        for (int32_t first = 0; first < blamed.count && tries < MOST_TRIES; tries++) {
            int32_t end = min32(first + size, blamed.count);
            for (int32_t i = first; i < end; i++) {
                left_out[blamed.at[i]] = false;
            }
            if (judge_variant(judge, left_out, NULL)) {
                for (; first < end; first++) {
                    left_out[blamed.at[first]] = true;
                }
            } else {
                memmove(blamed.at + first, blamed.at + end, (size_t)(blamed.count - end) * sizeof *blamed.at);
                blamed.count -= end - first;
            }
        }
    }
    judge_variant(judge, left_out, &blamed);
}

static bool check_variant(const Judge *judge, bool *left_out)
{
    bool valid = judge_variant(judge, left_out, NULL);
    if (!valid) {
        report_variant(judge, left_out);
    }
    return valid;
}

/* Returns whether every variant with some of the group put back is valid. */
static bool check_group(const Judge *judge, bool *left_out, IntList group)
{
    for (int32_t subset = (1 << group.count) - 1; subset >= 0; subset--) {
        for (int32_t i = 0; i < group.count; i++) {
            left_out[group.at[i]] = !(subset >> i & 1);
        }
        if (subset > 0 && !check_variant(judge, left_out)) {
            return false;
        }
    }
    return true;
}

/* Returns whether the variant with every node that can ever be there is valid. */
static bool check_fullest(Judge *judge)
{
    const Blueprint *blueprint = judge->blueprint;
    Job *job = judge->check->job;
    bool *left_out = JOB_ZEROED(job, bool, blueprint->spec->nodes.count);
    bool *is_adrift = rooms_without(blueprint, left_out, job);
    for (int32_t room = 0; room < blueprint->plan.rooms.count; room++) {
        is_adrift[room] = !is_adrift[room];
    }
    judge->is_adrift = is_adrift;
    IntList never = {0};
    for (int32_t i = 0; i < blueprint->chances.count; i++) {
        int32_t node = blueprint->chances.at[i];
        if (blueprint->spec->nodes.at[node].chance == 0) {
            left_out[node] = true;
            *LIST_PUSH(job, never) = node;
        }
    }
    return judge_variant(judge, left_out, &never);
}

bool check_variants(RuleCheck *check, const Blueprint *blueprint)
{
    Judge judge = {check, blueprint, NULL, find_strings_that_matter(blueprint, check->job)};
    if (!check_fullest(&judge) || blueprint->chances.count == 0) {
        return true;
    }
    Trials trials = plan_trials(blueprint, check->job);
    bool valid = check_variant(&judge, trials.base);
    for (int32_t i = 0; valid && i < trials.groups.count; i++) {
        IntList group = trials.groups.at[i];
        if (group.count > LIMIT_ENTANGLED_CHANCES) {
            return job_fail(
                check->job, ERROR_LIMIT_EXCEEDED,
                job_format(check->job, "/graph/nodes/%d/chance", group.at[LIMIT_ENTANGLED_CHANCES]),
                "%d nodes that are left to chance hold keys, or lie on ways with locks or one-way "
                "doors, so each combination of them must be judged. The limit is %d. Set the "
                "chance of some to 1.",
                group.count, LIMIT_ENTANGLED_CHANCES);
        }
        valid = check_group(&judge, trials.base, group);
    }
    return true;
}
