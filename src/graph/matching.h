/* Puts members into groups of limited size that fit them, by augmenting paths. */
#ifndef GRAPH_MATCHING_H
#define GRAPH_MATCHING_H

#include "base/job.h"

typedef bool MatchingTest(const void *context, int32_t member, int32_t group);

typedef struct {
    Job *job;
    MatchingTest *fits;
    const void *context;
    int32_t group_count;
    int32_t *capacity, *size;         /* by group; the caller sets the capacities, which start at 0 */
    int32_t *group_of;                /* by member, or NONE */
    int32_t *first, *next, *previous; /* each group's members, as a linked list */
    int32_t *reached_by, *queue;      /* by group, for the search */
} Matching;

Matching matching_new(Job *job, int32_t members, int32_t groups, MatchingTest *fits, const void *context);

/* Moves a member to a group, or with NONE out of its own. Heeds no capacity. */
void matching_put(Matching *matching, int32_t member, int32_t group);

/* Finds a place for a member that has none, and moves others if it must. No group shrinks. */
bool matching_augment(Matching *matching, int32_t member);

#endif
