#include "command/arguments.h"

#include "codec/letters.h"
#include "codec/requests.h"
#include "command/crew.h"

#include <ctype.h>
#include <strings.h>

static bool refuse(Arguments *arguments, const char *culprit, const char *complaint)
{
    arguments->culprit = culprit;
    arguments->complaint = complaint;
    return false;
}

static bool is_flag(const char *word)
{
    return strncmp(word, "--", 2) == 0;
}

static bool is_boolean(const char *word)
{
    return strcasecmp(word, "true") == 0 || strcasecmp(word, "false") == 0;
}

/* Turns room-width into roomWidth. */
static void to_field_name(char *name)
{
    char *end = name;
    for (const char *next = name; *next; next++) {
        if (next[0] == '-' && next[1]) {
            *end++ = (char)toupper((unsigned char)*++next);
        } else {
            *end++ = *next;
        }
    }
    *end = '\0';
}

static bool names_field(const char *flag, const char *name)
{
    for (; *flag; flag++) {
        if (*flag != '-' && ascii_lower(*flag) != ascii_lower(*name++)) {
            return false;
        }
    }
    return !*name;
}

/* A boolean field may stand without a value. Only a dungeon has any outside its lists. */
static bool is_switch(const char *word)
{
    for (int32_t i = 0; i < dungeon_schema.field_count; i++) {
        const Field *field = &dungeon_schema.fields[i];
        if (field->kind == FIELD_BOOLEAN && names_field(word, field->name)) {
            return true;
        }
    }
    return false;
}

static bool read_threads(const char *word, const char *value, Arguments *out)
{
    char *end = NULL;
    long threads = strtol(value, &end, 10);
    if (*end || threads < 1 || threads > MOST_THREADS) {
        return refuse(out, word, "needs a number from 1 to 256");
    }
    out->threads = (int32_t)threads;
    return true;
}

/* Reads the flag at `*cursor`, and leaves the cursor on its last word. */
static bool read_flag(char ***cursor, Arguments *out)
{
    char *word = **cursor;
    const char *following = (*cursor)[1];
    if (out->flag_count == MOST_FLAGS) {
        return refuse(out, word, "is one flag too many. Give each field once");
    }
    const char *value = NULL;
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        value = equals + 1;
    } else if (is_switch(word) && !(following && is_boolean(following))) {
        value = "true";
    } else if (following && !is_flag(following)) {
        value = following;
        ++*cursor;
    } else {
        return refuse(out, word, "needs a value");
    }
    if (strcmp(word, "--threads") == 0) {
        return read_threads(word, value, out);
    }
    char *name = word + 2;
    to_field_name(name);
    out->flags[out->flag_count++] = (Parameter){name, strlen(name), value, strlen(value)};
    return true;
}

static bool read_operand(const char *word, Arguments *out)
{
    if (out->file) {
        return out->operation_named ? refuse(out, word, "is a second file. Give one request at a time")
                                    : refuse(out, out->file, "is not an operation");
    }
    if (!out->operation_named && operation_find(word, &out->operation)) {
        out->operation_named = true;
    } else {
        out->file = word;
    }
    return true;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* Gathers the files at the start of `words`. */
static bool read_import(char **words, Arguments *out)
{
    out->action = ACTION_IMPORT;
    out->room_files.at = (const char **)words;
    bool flags_ended = false;
    for (char **cursor = words; *cursor; cursor++) {
        char *word = *cursor;
        if (flags_ended || word[0] != '-' || strcmp(word, "-") == 0) {
            words[out->room_files.count++] = word;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (is_help(word)) {
            out->action = ACTION_HELP;
            return true;
        } else {
            return refuse(out, word, "is a flag, and import takes only files. A legend is one more file");
        }
    }
    return out->room_files.count > 0 || refuse(out, "import", "needs at least one file");
}

static bool read_presets(char **words, Arguments *out)
{
    out->action = ACTION_PRESETS;
    bool flags_ended = false;
    for (; *words; words++) {
        if (flags_ended || **words != '-') {
            if (out->folder) {
                return refuse(out, *words, "is a second folder. Check one at a time");
            }
            out->folder = *words;
        } else if (strcmp(*words, "--") == 0) {
            flags_ended = true;
        } else if (is_help(*words)) {
            out->action = ACTION_HELP;
            return true;
        } else {
            return refuse(out, *words, "is a flag, and presets takes only a folder");
        }
    }
    return out->folder || refuse(out, "presets", "needs a folder");
}

/* A survey is for a person to read, unless another format is asked for. */
static bool settle_survey(Arguments *out)
{
    if (out->operation != OPERATION_SURVEY) {
        return !out->threads || refuse(out, "--threads", "is for a survey alone");
    }
    for (int32_t i = 0; i < out->flag_count; i++) {
        if (strcasecmp(out->flags[i].name, "format") == 0) {
            return true;
        }
    }
    out->flags[out->flag_count++] = (Parameter){"format", strlen("format"), "text", strlen("text")};
    return true;
}

bool arguments_parse(char **words, Arguments *out)
{
    *out = (Arguments){.action = ACTION_CALL, .operation = OPERATION_DUNGEON};
    if (words[0] && strcmp(words[0], "import") == 0) {
        return read_import(words + 1, out);
    }
    if (words[0] && strcmp(words[0], "presets") == 0) {
        return read_presets(words + 1, out);
    }
    bool flags_ended = false;
    bool understood = true;
    for (char **cursor = words; understood && *cursor && out->action == ACTION_CALL; cursor++) {
        const char *word = *cursor;
        if (flags_ended || word[0] != '-' || strcmp(word, "-") == 0) {
            understood = read_operand(word, out);
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (is_help(word)) {
            out->action = ACTION_HELP;
        } else if (strcmp(word, "--version") == 0 && !(cursor[1] && isdigit((unsigned char)cursor[1][0]))) {
            /* With a number after it, it is the request's field of that name. */
            out->action = ACTION_VERSION;
        } else if (is_flag(word)) {
            understood = read_flag(&cursor, out);
        } else {
            understood = refuse(out, word, "is not a flag. Flags start with two hyphens");
        }
    }
    return understood && (out->action != ACTION_CALL || settle_survey(out));
}

bool arguments_set_fields(const Arguments *arguments)
{
    for (int32_t i = 0; i < arguments->flag_count; i++) {
        if (strcasecmp(arguments->flags[i].name, "format") != 0) {
            return true;
        }
    }
    return false;
}
