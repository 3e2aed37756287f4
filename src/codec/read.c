#include "codec/read.h"

#include "base/spelling.h"
#include "codec/letters.h"

bool refuse_repeated(const Path *path, const char *name, Job *job)
{
    return job_fail(job, ERROR_DUPLICATE_FIELD, path_pointer(job, path, name), "%s is given twice. Keep one.",
                    text_excerpt(job, name));
}

/* The field that `name` is a near miss of, or else all that it could have been. */
static const char *advice_for_unknown(const Schema *schema, const char *name, Job *job)
{
    Spelling spelling = {.typed = name};
    for (int32_t i = 0; i < schema->field_count; i++) {
        spelling_consider(&spelling, schema->fields[i].name);
    }
    if (spelling.meant) {
        return spelling_hint(&spelling, job);
    }
    const char *names = schema->fields[0].name;
    for (int32_t i = 1; i < schema->field_count; i++) {
        names = job_format(job, "%s%s%s", names, i + 1 < schema->field_count ? ", " : " and ",
                           schema->fields[i].name);
    }
    return job_format(job, " The fields are %s.", names);
}

static bool refuse_unknown(const Schema *schema, const Path *path, const char *name, Job *job)
{
    const char *pointer = path_pointer(job, path, name);
    if (!path && same_but_for_case(name, "format")) {
        return job_fail(job, ERROR_UNKNOWN_FIELD, pointer,
                        "format is no field of the body. Put it in the URL, as in /dungeon?format=text.");
    }
    const char *excerpt = text_excerpt(job, name);
    return job_fail(job, ERROR_UNKNOWN_FIELD, pointer, "There is no field \"%s\" here.%s", excerpt,
                    advice_for_unknown(schema, excerpt, job));
}

static bool is_not_given(const json_t *json)
{
    return json_is_null(json) || (json_is_string(json) && json_string_length(json) == 0)
           || (json_is_array(json) && json_array_size(json) == 0);
}

static bool read_members(json_t *object, const Schema *schema, void *value, const Path *path, Job *job);

/* An object's slot holds its defaults already. */
static bool read_value(json_t *json, const Field *field, void *slot, const Path *path, Job *job)
{
    if (field->kind != FIELD_OBJECT) {
        return read_scalar(json, field, slot, path, job);
    }
    return json_is_object(json) ? read_members(json, field->schema, slot, path, job)
                                : refuse_type(json, "an object", path, job);
}

static size_t element_size(const Field *field)
{
    if (field->kind == FIELD_OBJECT) {
        return field->schema->size;
    }
    return field->kind == FIELD_INTEGER ? sizeof(int32_t) : sizeof(const char *);
}

/* `array` is not empty. */
static bool read_list(const json_t *array, const Field *field, void *slot, const Path *path, Job *job)
{
    if (!json_is_array(array)) {
        return refuse_type(array, "an array in the JSON body", path, job);
    }
    size_t count = json_array_size(array);
    if (count > (size_t)field->max_count) {
        return job_fail(job, ERROR_LIMIT_EXCEEDED, path_pointer(job, path, NULL),
                        "%s has %zu entries, and the %s limit is %d.", field->name, count, field->name,
                        field->max_count);
    }
    size_t size = element_size(field);
    AnyList list = {job_take(job, count, size), (int32_t)count};
    memcpy(slot, &list, sizeof list);
    if (field->kind == FIELD_OBJECT) {
        schema_fill_defaults(field->schema, list.at);
        for (size_t i = 1; i < count; i++) {
            memcpy(list.at + i * size, list.at, size);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Path element = {path, NULL, (int32_t)i};
        if (!read_value(json_array_get(array, i), field, list.at + i * size, &element, job)) {
            return false;
        }
    }
    return true;
}

static bool check_required(const Schema *schema, uint64_t given, const Path *path, Job *job)
{
    for (int32_t i = 0; i < schema->field_count; i++) {
        const char *name = schema->fields[i].name;
        if (schema->fields[i].required && !(given >> i & 1)) {
            return job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, name),
                            "%s is required, and may not be empty.", name);
        }
    }
    return true;
}

static bool is_whole_request(const Path *path)
{
    return !path || (!path->parent && strcmp(path->name, "dungeon") == 0);
}

static bool read_members(json_t *object, const Schema *schema, void *value, const Path *path, Job *job)
{
    uint64_t seen = 0;
    uint64_t given = 0;
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        const char *name = json_object_iter_key(member);
        const Field *field = schema_find(schema, name);
        /* An editor finds the schema of a file by this member, and a survey may hold such a file. */
        if (!field && is_whole_request(path) && same_but_for_case(name, "$schema")) {
            continue;
        }
        if (!field) {
            return refuse_unknown(schema, path, name, job);
        }
        uint64_t bit = UINT64_C(1) << (field - schema->fields);
        if (seen & bit) {
            return refuse_repeated(path, field->name, job);
        }
        seen |= bit;
        json_t *json = json_object_iter_value(member);
        if (is_not_given(json)) {
            continue;
        }
        given |= bit;
        Path inner = {path, field->name, 0};
        void *slot = (char *)value + field->offset;
        if (!(field->max_count ? read_list(json, field, slot, &inner, job)
                               : read_value(json, field, slot, &inner, job))) {
            return false;
        }
    }
    return check_required(schema, given, path, job) && (!schema->settle || schema->settle(value, path, job));
}

bool read_object(json_t *object, const Schema *schema, void *value, const Path *path, Job *job)
{
    schema_fill_defaults(schema, value);
    return read_members(object, schema, value, path, job);
}
