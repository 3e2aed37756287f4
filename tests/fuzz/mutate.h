/* Changes a request by its fields, so that most mutants get past the reader and into the generator. */
#ifndef FUZZ_MUTATE_H
#define FUZZ_MUTATE_H

#include "fuzz/invent.h"

/*
 * Rewrites the input in place and returns its new length. One that is no JSON object is replaced by a new
 * request. Returns 0, and leaves the input alone, if the result would not fit `capacity`.
 */
size_t mutate_input(Rng *rng, Operation operation, char *input, size_t length, size_t capacity);

#endif
