/* The guarantees that no single reply shows: what a changed request, or another operation, must agree on. */
#ifndef FUZZ_RELATIONS_H
#define FUZZ_RELATIONS_H

#include "fuzz/input.h"

/* `fields` names its seed and gave `reply`, in which broken_guarantee found nothing. NULL if all hold. */
const char *broken_relation(Operation operation, const json_t *fields, const json_t *reply);

/* The same for a refusal, which holds for every seed unless it says otherwise. */
const char *broken_refusal(Operation operation, const json_t *fields, const Reply *refusal);

static inline bool admits_other_seeds(const char *refusal)
{
    return strstr(refusal, "nother seed may work") || strstr(refusal, "another may work");
}

#endif
