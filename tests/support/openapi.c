#include "support/openapi.h"

#include <stdio.h>
#include <stdlib.h>

static json_t *document;

bool load_schemas(void)
{
    const char *source = getenv("SOURCE_DIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/api/openapi.json", source ? source : ".");
    document = document ? document : json_load_file(path, 0, NULL);
    return document != NULL;
}

static const json_t *referenced(const char *reference)
{
    const json_t *at = document;
    for (const char *step = strchr(reference, '/'); step; step = strchr(step + 1, '/')) {
        at = json_object_getn(at, step + 1, strcspn(step + 1, "/"));
    }
    return at;
}

static const json_t *resolved(const json_t *schema)
{
    const char *reference = json_string_value(json_object_get(schema, "$ref"));
    return reference ? referenced(reference) : schema;
}

const json_t *field_description(const json_t *schema, const char *name)
{
    const json_t *field = json_object_get(json_object_get(schema, "properties"), name);
    const char *reference = json_string_value(json_object_get(field, "$ref"));
    return reference && strstr(reference, "/properties/") ? referenced(reference) : field;
}

const json_t *request_schema(Operation operation)
{
    char route[64];
    snprintf(route, sizeof route, "/%s", operation_name(operation));
    const char *const steps[] = {"paths", route, "post", "requestBody", "content", "application/json",
                                 "schema"};
    const json_t *at = document;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        at = json_object_get(at, steps[i]);
    }
    return resolved(at);
}

const json_t *field_schema(const json_t *schema, const char *name)
{
    return resolved(field_description(schema, name));
}

const json_t *element_schema(const json_t *schema)
{
    return resolved(json_object_get(schema, "items"));
}
