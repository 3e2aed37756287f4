#include "import/room_fields.h"

#include "base/spelling.h"
#include "codec/fields.h"
#include "codec/letters.h"
#include "codec/parser.h"

const Field *field_find(const Schema *schema, const char *name, Job *job)
{
    char *bare = JOB_ARRAY(job, char, strlen(name) + 1);
    char *end = bare;
    for (; *name; name++) {
        *end = *name;
        end += !strchr(" -_", *name);
    }
    *end = '\0';
    return schema_find(schema, bare);
}

const char *field_hint(const Schema *schema, const char *name, Job *job)
{
    Spelling spelling = {.typed = text_excerpt(job, name)};
    for (int32_t i = 0; i < schema->field_count; i++) {
        spelling_consider(&spelling, schema->fields[i].name);
    }
    return spelling_hint(&spelling, job);
}

/* Spaces are a part of rows of cells, and full stops may stand for them where they would not show. */
static json_t *split(const Field *field, const char *text, Job *job)
{
    bool has_rows = field->kind == FIELD_ROW;
    json_t *list = json_array();
    while (*text) {
        size_t length = strcspn(text, has_rows ? "/,\r\n" : ",;\r\n");
        char *part = memcpy(JOB_ZEROED(job, char, length + 1), text, length);
        for (char *dot = strchr(part, '.'); has_rows && dot; dot = strchr(dot, '.')) {
            *dot = ' ';
        }
        const char *trimmed = text_trimmed(job, part);
        if (*trimmed) {
            json_array_append_new(list, json_string(has_rows ? part : trimmed));
        }
        text += length + (text[length] != '\0');
    }
    return list;
}

/* The value as a request would spell it. What cannot be converted is left for the codec to refuse. */
static json_t *from_text(const Field *field, const char *text, Job *job)
{
    json_error_t error;
    json_t *parsed = parser_load(text, strlen(text), &error, job);
    if (field->max_count) {
        return json_is_array(parsed) ? parsed : split(field, text, job);
    }
    text = text_trimmed(job, text);
    bool is_yes = same_but_for_case(text, "true") || same_but_for_case(text, "yes");
    bool is_no = same_but_for_case(text, "false") || same_but_for_case(text, "no");
    if (field->kind == FIELD_BOOLEAN && (is_yes || is_no)) {
        return json_boolean(is_yes);
    }
    return json_is_string(parsed) || (json_is_number(parsed) && field->kind != FIELD_NAME)
               ? parsed
               : json_string(text);
}

bool room_set_field(Importer *importer, ImportedRoom *room, const char *name, json_t *value)
{
    Job *job = importer->job;
    const Field *field = field_find(&template_schema, name, job);
    if (!field) {
        import_warn(importer, "\"%s\" is no template field, and is left out.%s", text_excerpt(job, name),
                    field_hint(&template_schema, name, job));
        return true;
    }
    if (field->offset == offsetof(TemplateSpec, rows)) {
        return import_refuse(importer, "rows come from the drawing. Leave that field out.");
    }
    if (json_object_get(room->fields, field->name)) {
        return import_refuse(importer, "%s is given twice. Keep one.", field->name);
    }
    if (!json_is_string(value)) {
        json_object_set(room->fields, field->name, value);
    } else if (json_string_length(value) > 0) {
        json_object_set_new(room->fields, field->name, from_text(field, json_string_value(value), job));
    }
    return true;
}

bool room_default_id(Importer *importer, ImportedRoom *room, const char *id)
{
    return json_object_get(room->fields, "id")
           || json_object_set_new(room->fields, "id", json_string(id)) == 0
           || import_refuse(importer, "The file's name is not UTF-8. Rename it, or give the room an id.");
}
