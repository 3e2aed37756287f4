/* Sorts the nodes that are left to chance by what they can do to a verdict, so that few variants are played.
 */
#ifndef MISSION_POCKETS_H
#define MISSION_POCKETS_H

#include "mission/selection.h"

/*
 * Every variant is valid if the fullest is, and `base` is with each subset of each group put back. No node
 * in a group has a chance of 0.
 */
typedef struct {
    bool *base;           /* by node: whether it is left out */
    LIST(IntList) groups; /* of nodes */
} Trials;

/* For a blueprint whose fullest variant is valid. */
Trials plan_trials(const Blueprint *blueprint, Job *job);

#endif
