/* Random values for the fields of a request, as the OpenAPI document describes them. */
#ifndef FUZZ_INVENT_H
#define FUZZ_INVENT_H

#include "rng/rng.h"
#include "support/openapi.h"

/* The object has a field. */
const char *random_key(Rng *rng, const json_t *object);

static inline bool one_in(Rng *rng, int32_t odds)
{
    return rng_below(rng, odds) == 0;
}

/* A value that mostly suits the schema of the field `name`. */
json_t *invent(Rng *rng, const json_t *schema, const char *name);

#endif
