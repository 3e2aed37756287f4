#include "import/text/legend.h"

#include "codec/fields.h"
#include "codec/letters.h"
#include "import/room_fields.h"
#include "import/symbols.h"

static bool is_heading(const char *text)
{
    text = past_blanks(text);
    return same_but_for_case(text, "[legend]") || same_but_for_case(text, "legend:")
           || same_but_for_case(text, "legend");
}

/* Moves `text` past a word, which ends at one of `ends`, or stands in double quotes. */
static const char *take_word(const char **text, const char *ends, Job *job)
{
    const char *start = *text;
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    size_t length = closing ? (size_t)(closing - ++start) : strcspn(start, ends);
    *text = past_blanks(start + length + (closing != NULL));
    return job_format(job, "%.*s", (int)length, start);
}

/* What follows the symbol and any = or : after it. NULL if the line starts with no lone character. */
static const char *past_symbol(const char *text)
{
    text = past_blanks(text);
    text += character_length(text);
    const char *rest = past_blanks(text);
    rest = *rest == '=' || *rest == ':' ? past_blanks(rest + 1) : rest;
    return rest > text && *rest ? rest : NULL;
}

static bool is_class(const char *name)
{
    return same_but_for_case(name, "class");
}

/* After an empty line, only such a line goes on with the section. */
static bool looks_like_entry(const char *text, Job *job)
{
    const char *rest = past_symbol(text);
    if (!rest) {
        return false;
    }
    const char *word = take_word(&rest, " \t=,", job);
    return *rest == '=' ? is_class(word) || field_find(&symbol_schema, word, job) : kind_find(word) != NONE;
}

static bool set_field(Importer *importer, json_t *fields, const char *name, const char *value)
{
    Job *job = importer->job;
    const Field *field = field_find(&symbol_schema, name, job);
    if (!field && !is_class(name)) {
        return import_refuse(importer, "A legend has no field \"%s\".%s", text_excerpt(job, name),
                             field_hint(&symbol_schema, name, job));
    }
    name = field ? field->name : "class";
    if (json_object_get(fields, name)) {
        return import_refuse(importer, "%s is given twice. Keep one.", name);
    }
    json_object_set_new(fields, name, json_string(value));
    return true;
}

static bool read_entry(Importer *importer, const char *text)
{
    Job *job = importer->job;
    const char *rest = past_symbol(text);
    if (!rest) {
        return import_refuse(importer, "A line of the legend is one character and its meaning, such as "
                                       "\"~ solid\". An empty line ends the legend.");
    }
    text = past_blanks(text);
    json_t *fields = json_pack("{ss#}", "symbol", text, character_length(text));
    while (*rest && strncmp(rest, "//", 2) != 0) {
        const char *name = "tile";
        const char *value = take_word(&rest, " \t=,", job);
        if (*rest == '=') {
            name = value;
            rest = past_blanks(rest + 1);
            value = take_word(&rest, same_but_for_case(name, "oneOf") ? " \t" : " \t,", job);
        } else if (kind_find(value) == NONE) {
            return import_refuse(importer,
                                 "\"%s\" is not floor, terrain, solid, wall, void or door.%s Write a marker "
                                 "as marker=NAME, and a comment after //.",
                                 text_excerpt(job, value), kind_hint(value, job));
        }
        if (!set_field(importer, fields, name, value)) {
            return false;
        }
        rest += strspn(rest, " \t,");
    }
    const char *class_name = json_string_value(json_object_get(fields, "class"));
    class_name = class_name ? text_lower(job, class_name) : "";
    json_object_del(fields, "class");
    Meaning meaning;
    if (!meaning_read(importer, fields, &meaning)) {
        return false;
    }
    meaning.class_name = class_name;
    const Meaning *rival = symbols_find_class(importer, class_name);
    const Meaning *declared = symbols_declare(importer, meaning);
    if (declared
        && (rival ? rival != declared : *class_name && strcmp(declared->class_name, class_name) != 0)) {
        return import_refuse(importer, "A class has one symbol, and a symbol one class. See also %s.",
                             (rival ? rival : declared)->place);
    }
    return declared != NULL;
}

bool text_take_legend(Importer *importer, LineList *lines)
{
    if (lines->count == 0) {
        import_warn(importer, "This file is empty.");
    }
    bool in_section = false;
    bool after_gap = false;
    for (int32_t i = 0; i < lines->count; i++) {
        Line *line = &lines->at[i];
        bool is_gap = !*line->text;
        if (is_heading(line->text)) {
            in_section = true;
        } else if (in_section && !is_gap) {
            in_section = !after_gap || looks_like_entry(line->text, importer->job);
            line_visit(importer, line);
            if (in_section && !read_entry(importer, line->text)) {
                return false;
            }
        }
        after_gap = is_gap;
        line->text = in_section ? "" : line->text;
    }
    return true;
}
