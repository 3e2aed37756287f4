#include "codec/schema.h"

#include "codec/letters.h"

static const char *append_name(Job *job, const char *pointer, const char *name)
{
    name = text_excerpt(job, name);
    char *escaped = JOB_ARRAY(job, char, 2 * strlen(name) + 1);
    char *cursor = escaped;
    for (; *name; name++) {
        if (*name == '~' || *name == '/') {
            *cursor++ = '~';
            *cursor++ = *name == '~' ? '0' : '1';
        } else {
            *cursor++ = *name;
        }
    }
    *cursor = '\0';
    return job_format(job, "%s/%s", pointer, escaped);
}

const char *path_pointer(Job *job, const Path *path, const char *name)
{
    const char *pointer = "";
    if (path && path->name) {
        pointer = path_pointer(job, path->parent, path->name);
    } else if (path) {
        pointer = job_format(job, "%s/%d", path_pointer(job, path->parent, NULL), path->index);
    }
    return name ? append_name(job, pointer, name) : pointer;
}

const Field *schema_find(const Schema *schema, const char *name)
{
    int initial = ascii_lower(*name);
    for (int32_t i = 0; i < schema->field_count; i++) {
        const char *known = schema->fields[i].name;
        if (*known == initial && (strcmp(known, name) == 0 || same_but_for_case(known, name))) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static const char *fallback_text(const Field *field)
{
    return field->fallback_text ? field->fallback_text : "";
}

void schema_fill_defaults(const Schema *schema, void *value)
{
    memset(value, 0, schema->size);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        void *slot = (char *)value + field->offset;
        if (field->max_count || field->kind == FIELD_BOOLEAN) {
            continue;
        }
        if (field->kind == FIELD_OBJECT) {
            schema_fill_defaults(field->schema, slot);
        } else if (field->kind == FIELD_NAME || field->kind == FIELD_TYPE) {
            *(const char **)slot = fallback_text(field);
        } else if (field->kind == FIELD_DECIMAL || field->kind == FIELD_WEIGHT) {
            *(Decimal *)slot = field->fallback;
        } else {
            *(int32_t *)slot = (int32_t)field->fallback;
        }
    }
}

static bool holds_default(const Field *field, const void *value)
{
    const void *slot = (const char *)value + field->offset;
    if (field->max_count) {
        AnyList list;
        memcpy(&list, slot, sizeof list);
        return list.count == 0;
    }
    switch (field->kind) {
    case FIELD_OBJECT:
        for (int32_t i = 0; i < field->schema->field_count; i++) {
            if (!holds_default(&field->schema->fields[i], slot)) {
                return false;
            }
        }
        return true;
    case FIELD_BOOLEAN:
        return !*(const bool *)slot;
    case FIELD_NAME:
    case FIELD_TYPE:
        return strcmp(*(const char *const *)slot, fallback_text(field)) == 0;
    case FIELD_DECIMAL:
    case FIELD_WEIGHT:
        return *(const Decimal *)slot == field->fallback;
    default:
        return *(const int32_t *)slot == field->fallback;
    }
}

const char *schema_find_newer(const Schema *schema, const void *value, int32_t version, const Path *path,
                              Job *job)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (field->since > version && !holds_default(field, value)) {
            return path_pointer(job, path, field->name);
        }
        if (field->kind != FIELD_OBJECT || !field->holds_newer) {
            continue;
        }
        AnyList list = {(char *)value + field->offset, 1};
        if (field->max_count) {
            memcpy(&list, (const char *)value + field->offset, sizeof list);
        }
        Path member = {path, field->name, 0};
        job_spend(job, (int64_t)list.count * field->schema->field_count);
        for (int32_t i = 0; i < list.count; i++) {
            Path element = {&member, NULL, i};
            const char *pointer = schema_find_newer(field->schema, list.at + (size_t)i * field->schema->size,
                                                    version, field->max_count ? &element : &member, job);
            if (pointer) {
                return pointer;
            }
        }
    }
    return NULL;
}

bool refuse_unusable(const Schema *schema, const void *value, const char *mode_field, int32_t mode,
                     const Path *path, Job *job)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (!field->modes || field->modes >> mode & 1 || holds_default(field, value)) {
            continue;
        }
        const char *const *words = schema_find(schema, mode_field)->words;
        const char *choices = "";
        for (int32_t other = 0; words[other]; other++) {
            if (field->modes >> other & 1) {
                choices = job_format(job, "%s%s\"%s\"", choices, *choices ? " or " : "", words[other]);
            }
        }
        return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, field->name),
                        "%s has no use when %s is \"%s\". Leave it out, or set %s to %s.", field->name,
                        mode_field, words[mode], mode_field, choices);
    }
    return true;
}
