#include "import/text/headings.h"

#include "codec/fields.h"
#include "codec/letters.h"
#include "import/room_fields.h"
#include "import/symbols.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

int32_t character_count(const char *text)
{
    int32_t count = 0;
    for (; *text; text += character_length(text)) {
        count++;
    }
    return count;
}

static bool is_word_character(char byte)
{
    return (byte & 0x80) || (byte && strchr(LETTERS "0123456789", byte));
}

/* What a room's outline is drawn in. With no legend to say so, the next line's first character is. */
static bool is_outline(const Importer *importer, const char *text, const char *below)
{
    const Meaning *meaning = symbols_find(importer, text);
    if (meaning) {
        return meaning->spec.tile == DRAWN_WALL || meaning->spec.tile == DRAWN_DOOR || *text == '.';
    }
    return strncmp(text, past_blanks(below), (size_t)character_length(text)) == 0;
}

typedef struct {
    int32_t all, words, outline, unknown; /* characters, but for blanks */
    bool is_framed;                       /* it starts and ends in outline */
} Census;

static Census take_census(const Importer *importer, const char *text, const char *below)
{
    Census census = {0};
    bool starts_in_outline = is_outline(importer, text, below);
    for (; *text; text = past_blanks(text + character_length(text))) {
        bool in_outline = is_outline(importer, text, below);
        census.all++;
        census.words += is_word_character(*text);
        census.outline += in_outline;
        census.unknown += !symbols_find(importer, text);
        census.is_framed = starts_in_outline && in_outline;
    }
    job_spend(importer->job, 8 * (int64_t)census.all);
    return census;
}

/* Only such a row can be the last of a room, unless an empty line follows. */
static bool is_all_wall(const Importer *importer, const char *text)
{
    for (text = past_blanks(text); *text; text = past_blanks(text + character_length(text))) {
        const Meaning *meaning = symbols_find(importer, text);
        if (!meaning || (meaning->spec.tile != DRAWN_WALL && meaning->spec.tile != DRAWN_DOOR)) {
            return false;
        }
    }
    return true;
}

/* Without the brackets, rules, colon or Markdown around it. */
static const char *bare_title(const char *text, Job *job)
{
    text += strspn(text, "[#=-*;: \t");
    int length = (int)strlen(text);
    while (length > 0 && strchr("]#=-*: \t", text[length - 1])) {
        length--;
    }
    return job_format(job, "%.*s", length, text);
}

static Heading read_field(const char *text, Job *job)
{
    int length = (int)strspn(text, LETTERS " _-");
    const char *sign = past_blanks(text + length);
    if (length < 2 || !is_word_character(*text) || (*sign != ':' && *sign != '=') || !sign[1]) {
        return (Heading){.kind = HEADING_NONE};
    }
    const char *name = text_trimmed(job, job_format(job, "%.*s", length, text));
    const char *value = past_blanks(sign + 1);
    if (same_but_for_case(name, "name") || same_but_for_case(name, "title")
        || same_but_for_case(name, "room")) {
        return (Heading){.kind = HEADING_TITLE, .title = value};
    }
    bool is_meant = field_find(&template_schema, name, job) || *field_hint(&template_schema, name, job);
    return (Heading){is_meant ? HEADING_FIELD : HEADING_UNKNOWN_FIELD, text, name, value};
}

/* Undeclared hyphens above a | are the top wall of a room. */
static bool is_rule(const Importer *importer, const char *text, const char *below)
{
    size_t length = strspn(text, *text == '-' ? "-" : "=");
    return length >= 3 && !text[length] && !symbols_find(importer, text) && !strchr(below, '|')
           && *past_blanks(below) != *text;
}

Heading heading_read(const Importer *importer, const char *row_above, const char *text, const char *below)
{
    Job *job = importer->job;
    bool is_as_wide_as_next = character_count(text) == character_count(below);
    text = past_blanks(text);
    Census census = take_census(importer, text, *row_above ? row_above : below);
    Heading field = read_field(text, job);
    if (field.kind == HEADING_FIELD || field.kind == HEADING_TITLE) {
        return field;
    }
    Heading title = {.kind = HEADING_TITLE, .title = bare_title(text, job)};
    bool is_bracketed = *text == '[' && text[strlen(text) - 1] == ']' && !symbols_find(importer, text);
    if (is_bracketed && census.words > 0) {
        return title;
    }
    bool may_end_rows = is_all_wall(importer, row_above);
    if (may_end_rows && is_rule(importer, text, below)) {
        return (Heading){.kind = HEADING_RULE};
    }
    bool is_row = !may_end_rows || census.words == 0 || census.is_framed || 2 * census.outline >= census.all
                  || (census.unknown == 0 && (is_as_wide_as_next || *row_above));
    if (is_row) {
        return (Heading){.kind = HEADING_NONE};
    }
    return field.kind == HEADING_UNKNOWN_FIELD ? field : title;
}
