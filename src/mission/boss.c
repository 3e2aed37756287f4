#include "mission/boss.h"

#include "mission/selection.h"

/* Of the farthest, a dead end is best, and then the last. NONE if no room will do. */
static int32_t choose_boss(const Blueprint *blueprint, bool boss_is_last, Job *job)
{
    const FloorPlan *whole = &blueprint->plan;
    int32_t *strung = JOB_ARRAY(job, int32_t, whole->links.count);
    for (int32_t i = 0; i < whole->links.count; i++) {
        strung[i] = blueprint->options[i].min_rooms;
    }
    const bool *left_out = all_chances(blueprint, job);
    Selection core = {left_out, rooms_without(blueprint, left_out, job), strung};
    FloorPlan plan = blueprint_cut(blueprint, core, 0, job);
    const int32_t *depths = plan_depths(&plan, job);
    int32_t best = NONE;
    int32_t best_merit = 0;
    for (int32_t room = 0; room < whole->rooms.count; room++) {
        if (!core.rooms[room]) {
            continue;
        }
        int32_t depth = *depths++;
        int32_t merit = boss_is_last ? 0 : 2 * depth + (graph_degree(&blueprint->graph, room) == 1);
        if (strcmp(whole->rooms.at[room].type, "normal") == 0 && merit >= best_merit) {
            best = room;
            best_merit = merit;
        }
    }
    return best;
}

bool settle_boss(RuleCheck *check, Blueprint *blueprint, bool boss_is_last)
{
    FloorPlan *plan = &blueprint->plan;
    if (plan->rooms.count == 1 && blueprint->spec->side_rooms == 0) {
        plan->boss = plan->entrance;
        return true;
    }
    if (plan->boss == NONE) {
        ArenaMark mark = job_mark(check->job);
        plan->boss = choose_boss(blueprint, boss_is_last, check->job);
        job_release(check->job, mark);
    }
    if (plan->boss != NONE && plan->boss != plan->entrance) {
        plan->rooms.at[plan->boss].type = "boss";
        return true;
    }
    int32_t last = plan->rooms.count - 1;
    const PlanRoom *room = &plan->rooms.at[last > 0 && last == plan->entrance ? last - 1 : last];
    report_node(check, "no_boss", room->node,
                job_format(check->job,
                           "%s, and no other can be the boss room: that takes a node of type \"normal\" that "
                           "every seed has, with a way to it. Give one node the type \"boss\".",
                           strcmp(room->type, "normal") == 0
                               ? "cannot be the boss room"
                               : job_format(check->job, "has the type \"%s\"", room->type)));
    return false;
}

/* Without keys, directions and secrets, a plan can be won wherever its boss is. */
static bool takes_any_boss(const FloorPlan *plan)
{
    bool is_free = true;
    for (int32_t i = 0; i < plan->links.count; i++) {
        is_free &= plan_link_is_free(&plan->links.at[i]) && !plan->links.at[i].secret;
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        is_free &= strcmp(plan->rooms.at[room].type, "secret") != 0;
    }
    return is_free;
}

void move_boss_to_farthest(FloorPlan *plan, Job *job)
{
    job_spend(job, 4 * ((int64_t)plan->rooms.count + plan->links.count));
    if (plan->boss == plan->entrance || !takes_any_boss(plan)) {
        return;
    }
    ArenaMark mark = job_mark(job);
    const int32_t *depths = plan_depths(plan, job);
    plan->rooms.at[plan->boss].type = "normal";
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        const PlanRoom *other = &plan->rooms.at[room];
        if (other->node != NONE && strcmp(other->type, "normal") == 0 && depths[room] > depths[plan->boss]) {
            plan->boss = room;
        }
    }
    plan->rooms.at[plan->boss].type = "boss";
    job_release(job, mark);
}
