#include "graph/matching.h"

Matching matching_new(Job *job, int32_t members, int32_t groups, MatchingTest *fits, const void *context)
{
    job_spend(job, members + groups);
    return (Matching){.job = job,
                      .fits = fits,
                      .context = context,
                      .group_count = groups,
                      .capacity = JOB_ZEROED(job, int32_t, groups),
                      .size = JOB_ZEROED(job, int32_t, groups),
                      .group_of = job_nones(job, (size_t)members),
                      .first = job_nones(job, (size_t)groups),
                      .next = JOB_ARRAY(job, int32_t, members),
                      .previous = JOB_ARRAY(job, int32_t, members),
                      .reached_by = JOB_ARRAY(job, int32_t, groups),
                      .queue = JOB_ARRAY(job, int32_t, groups)};
}

void matching_put(Matching *matching, int32_t member, int32_t group)
{
    int32_t old = matching->group_of[member];
    if (old != NONE) {
        int32_t before = matching->previous[member];
        int32_t after = matching->next[member];
        *(before == NONE ? &matching->first[old] : &matching->next[before]) = after;
        if (after != NONE) {
            matching->previous[after] = before;
        }
        matching->size[old]--;
    }
    matching->group_of[member] = group;
    if (group != NONE) {
        matching->previous[member] = NONE;
        matching->next[member] = matching->first[group];
        if (matching->first[group] != NONE) {
            matching->previous[matching->first[group]] = member;
        }
        matching->first[group] = member;
        matching->size[group]++;
    }
}

/* Queues the full groups that a member fits. Returns one with space, or NONE. */
static int32_t reach_groups(Matching *matching, int32_t member, int32_t *queued)
{
    job_spend(matching->job, 2 * (int64_t)matching->group_count);
    for (int32_t group = 0; group < matching->group_count; group++) {
        if (matching->reached_by[group] == NONE && matching->capacity[group] > 0
            && matching->fits(matching->context, member, group)) {
            matching->reached_by[group] = member;
            if (matching->size[group] < matching->capacity[group]) {
                return group;
            }
            matching->queue[(*queued)++] = group;
        }
    }
    return NONE;
}

bool matching_augment(Matching *matching, int32_t member)
{
    memset(matching->reached_by, 0xff, sizeof *matching->reached_by * (size_t)matching->group_count);
    int32_t queued = 0;
    int32_t open = reach_groups(matching, member, &queued);
    for (int32_t i = 0; open == NONE && i < queued; i++) {
        int32_t other = matching->first[matching->queue[i]];
        for (; open == NONE && other != NONE; other = matching->next[other]) {
            open = reach_groups(matching, other, &queued);
        }
    }
    while (open != NONE) {
        int32_t mover = matching->reached_by[open];
        int32_t left = matching->group_of[mover];
        matching_put(matching, mover, open);
        open = left;
    }
    return matching->group_of[member] != NONE;
}
