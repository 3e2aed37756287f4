/* The schemas of requests in the OpenAPI document, with their references followed. */
#ifndef SUPPORT_OPENAPI_H
#define SUPPORT_OPENAPI_H

#include "service/service.h"

#include <jansson.h>

/* Reads api/openapi.json from $SOURCE_DIR. False if it cannot. */
bool load_schemas(void);

const json_t *request_schema(Operation operation);

/* The schema of an object's field, and that of an array's elements. NULL if there is none. */
const json_t *field_schema(const json_t *schema, const char *name);
const json_t *element_schema(const json_t *schema);

/* The field as its object writes it, with its x- keywords: a reference is followed only to another field. */
const json_t *field_description(const json_t *schema, const char *name);

#endif
