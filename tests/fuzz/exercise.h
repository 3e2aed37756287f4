/* Sends one input to the service, and looks for anything wrong with what comes back. */
#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include "fuzz/input.h"

typedef struct {
    int status;
    const char *fault; /* NULL if all is well */
} Outcome;

Outcome exercise(Operation operation, const char *input, size_t length);

/* Why the reply is not a well-formed problem, or NULL. */
const char *problem_fault(const Reply *reply);

#endif
