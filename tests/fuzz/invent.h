/* Random values for the fields of a request, as the OpenAPI document describes them. */
#ifndef FUZZ_INVENT_H
#define FUZZ_INVENT_H

#include "rng/rng.h"
#include "service/service.h"

#include <jansson.h>

/* Reads api/openapi.json from $SOURCE_DIR. False if it cannot. */
bool load_schemas(void);

const json_t *request_schema(Operation operation);

/* The schema of an object's field, and that of an array's elements. NULL if there is none. */
const json_t *field_schema(const json_t *schema, const char *name);
const json_t *element_schema(const json_t *schema);

/* The object has a field. */
const char *random_key(Rng *rng, const json_t *object);

static inline bool one_in(Rng *rng, int32_t odds)
{
    return rng_below(rng, odds) == 0;
}

/* A value that mostly suits the schema of the field `name`. */
json_t *invent(Rng *rng, const json_t *schema, const char *name);

#endif
