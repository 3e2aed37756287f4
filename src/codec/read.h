/* Turns parsed JSON into request structs, as a schema directs. */
#ifndef CODEC_READ_H
#define CODEC_READ_H

#include "codec/schema.h"

#include <jansson.h>

/* `object` may be NULL, for one with no members. */
bool read_object(json_t *object, const Schema *schema, void *value, const Path *path, Job *job);

/* One value of any kind but FIELD_OBJECT. */
bool read_scalar(const json_t *json, const Field *field, void *slot, const Path *path, Job *job);

bool refuse_repeated(const Path *path, const char *name, Job *job);

/* `expected` completes "must be". */
bool refuse_type(const json_t *json, const char *expected, const Path *path, Job *job);

#endif
