#include "mission/report.h"

enum { MOST_NAMED = 6 };

/* Adds the i-th of `count` parts to a text such as `a, b and c`, or `a, b and 7 more`. */
static const char *add_part(Job *job, const char *text, const char *part, int32_t i, int32_t count)
{
    const char *separator = i == 0 ? "" : i + 1 < count ? ", " : " and ";
    const char *rest =
        i + 1 == MOST_NAMED && count > MOST_NAMED ? job_format(job, " and %d more", count - MOST_NAMED) : "";
    return job_format(job, "%s%s%s%s", text, separator, part, rest);
}

static const char *quoted(Job *job, const char *id)
{
    return job_format(job, "\"%s\"", id);
}

static const char *needs_in_words(Job *job, const FloorPlan *plan, IntList needs)
{
    const char *text = "";
    for (int32_t i = 0; i < min32(needs.count, MOST_NAMED); i++) {
        text = add_part(job, text, quoted(job, plan->key_types.at[needs.at[i]].id), i, needs.count);
    }
    return text;
}

/* A sentence to append to a detail. */
static const char *blame_chance(const RuleCheck *check, IntList missing)
{
    const char *names = "";
    for (int32_t i = 0; i < min32(missing.count, MOST_NAMED); i++) {
        names =
            add_part(check->job, names, quoted(check->job, node_id(check, missing.at[i])), i, missing.count);
    }
    return missing.count == 0
               ? ""
               : job_format(check->job, " This happens when chance leaves out %s: set %s chance to 1.", names,
                            missing.count == 1 ? "its" : "their");
}

static void add(RuleCheck *check, Violation violation)
{
    *LIST_PUSH(check->job, check->violations) = violation;
}

static void report_unwinnable(RuleCheck *check, const FloorPlan *plan, IntList links, IntList missing)
{
    Job *job = check->job;
    const char *locks = "";
    for (int32_t i = 0; i < min32(links.count, MOST_NAMED); i++) {
        const PlanLink *link = &plan->links.at[links.at[i]];
        const char *lock =
            job_format(job, "the door from \"%s\" to \"%s\" (needs %s)", plan->rooms.at[link->from].name,
                       plan->rooms.at[link->to].name, needs_in_words(job, plan, link->needs));
        locks = add_part(job, locks, lock, i, links.count);
    }
    const char *boss = plan->rooms.at[plan->boss].name;
    const char *cause = links.count > 0 ? job_format(job, "It is stopped by %s.", locks)
                                        : "Every way to it goes against a one-way door or a shortcut.";
    const char *remedy = missing.count > 0 ? blame_chance(check, missing)
                         : links.count > 0
                             ? " Put the keys where they can be reached first, or remove a lock."
                             : " Turn one of them round.";
    add(check, (Violation){.code = "unwinnable",
                           .edge = links.count > 0 ? plan->links.at[links.at[0]].edge : NONE,
                           .node = missing.count > 0 ? node_id(check, missing.at[0]) : boss,
                           .detail = job_format(job, "No play reaches the boss in \"%s\". %s%s", boss, cause,
                                                remedy)});
}

static const PlanLink *link_between(const FloorPlan *plan, int32_t a, int32_t b)
{
    const PlanLink *link = plan->links.at;
    while (!(link->from == a && link->to == b) && !(link->from == b && link->to == a)) {
        link++;
    }
    return link;
}

static void report_softlock(RuleCheck *check, const FloorPlan *plan, IntList walk, IntList missing)
{
    Job *job = check->job;
    StringList steps = {(const char **)JOB_ARRAY(job, const char *, walk.count), 0};
    for (int32_t i = 0; i < walk.count; i++) {
        const PlanRoom *room = &plan->rooms.at[walk.at[i]];
        if (room->node != NONE && (steps.count == 0 || steps.at[steps.count - 1] != room->name)) {
            steps.at[steps.count++] = room->name;
        }
    }
    const PlanLink *last = link_between(plan, walk.at[walk.count - 2], walk.at[walk.count - 1]);
    const char *end = steps.at[steps.count - 1];
    const char *mistake = last->one_way ? "takes the one-way door" : "spends a key on the door";
    const char *remedy = missing.count > 0 ? blame_chance(check, missing)
                         : last->one_way   ? " Add a way back, or put what is needed beyond that door."
                                           : " Add a key, or remove a lock.";
    const char *note = steps.count < walk.count ? " On the way, the player opens the door of a string of "
                                                  "rooms; steps leaves out rooms that are no nodes."
                                                : "";
    const char *detail =
        job_format(job, "A player who follows steps, and so %s from \"%s\" to \"%s\", can no longer win.%s%s",
                   mistake, steps.at[max32(0, steps.count - 2)], end, note, remedy);
    add(check, (Violation){"softlock", last->edge, end, detail, true, steps});
}

void report_verdict(RuleCheck *check, const FloorPlan *plan, const Verdict *verdict, IntList missing)
{
    if (!verdict->winnable) {
        report_unwinnable(check, plan, verdict->stopping_links, missing);
    }
    if (verdict->stranding_walk.count > 0) {
        report_softlock(check, plan, verdict->stranding_walk, missing);
    }
    const char *predicate = NULL;
    for (int32_t i = 0; i < verdict->unreached.count; i++) {
        predicate = predicate ? predicate
                              : job_format(check->job, "is entered by no play, even after the boss.%s",
                                           missing.count > 0 ? blame_chance(check, missing)
                                                             : " Change the doors or keys on the way to it.");
        int32_t node = plan->rooms.at[verdict->unreached.at[i]].node;
        if (node != NONE) {
            report_node(check, "unreachable", node, predicate);
        }
    }
}

void report_lost_boss(RuleCheck *check, IntList missing)
{
    add(check,
        (Violation){.code = "unwinnable",
                    .edge = NONE,
                    .node = node_id(check, missing.at[0]),
                    .detail = job_format(check->job, "There is no way from the entrance to the boss.%s",
                                         blame_chance(check, missing))});
}

void check_keys_are_given(RuleCheck *check, const FloorPlan *plan, bool generated)
{
    const char *hint = generated ? " The graph must be valid before its generated keys are added." : "";
    bool *is_settled = JOB_ARRAY(check->job, bool, plan->key_types.count);
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        is_settled[type] =
            plan->key_types.at[type].held > 0 || (plan->key_types.at[type].locks > 0) != generated;
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        for (int32_t k = 0; k < plan->rooms.at[room].gives.count; k++) {
            is_settled[plan->rooms.at[room].gives.at[k]] = true;
        }
    }
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlanLink *link = &plan->links.at[i];
        for (int32_t k = 0; k < link->needs.count; k++) {
            int32_t type = link->needs.at[k];
            if (!is_settled[type]) {
                is_settled[type] = true;
                report_edge(check, "missing_key", link->edge,
                            job_format(check->job,
                                       "needs the key \"%s\", which nothing gives. Add it to a node's gives, "
                                       "or set its held.%s",
                                       plan->key_types.at[type].id, hint));
            }
        }
    }
}
