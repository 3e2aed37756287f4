#include "base/buffer.h"
#include "base/geometry.h"
#include "codec/letters.h"
#include "codec/parser.h"
#include "codec/read.h"

/* From here on a double no longer tells neighbouring integers apart. */
#define EXACT_LIMIT 9007199254740992.0

static const char *field_name(const Path *path, Job *job)
{
    return path->name ? path->name : job_format(job, "Each entry of %s", path->parent->name);
}

static const char *describe(const json_t *json, Job *job)
{
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return "an object";
    case JSON_ARRAY:
        return "an array";
    case JSON_STRING:
        return job_format(job, "\"%s\"", text_excerpt(job, json_string_value(json)));
    case JSON_INTEGER:
        return job_format(job, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    case JSON_REAL:
        return job_format(job, "%.15g", json_real_value(json));
    default:
        return json_is_null(json) ? "null" : json_is_true(json) ? "true" : "false";
    }
}

static bool refuse(ErrorCode code, const json_t *json, const char *expected, const Path *path, Job *job)
{
    return job_fail(job, code, path_pointer(job, path, NULL), "%s must be %s, not %s.", field_name(path, job),
                    expected, describe(json, job));
}

bool refuse_type(const json_t *json, const char *expected, const Path *path, Job *job)
{
    return refuse(ERROR_WRONG_TYPE, json, expected, path, job);
}

/* A number, or a string that holds one. Every range is far inside what a double holds exactly. */
static bool number_of(const json_t *json, double *number, Job *job)
{
    json_error_t error;
    json_t *parsed = json_is_string(json)
                         ? parser_load(json_string_value(json), json_string_length(json), &error, job)
                         : NULL;
    const json_t *source = parsed ? parsed : json;
    bool found = json_is_number(source);
    *number = json_number_value(source);
    json_decref(parsed);
    return found;
}

static bool is_whole(double number)
{
    return number <= -EXACT_LIMIT || number >= EXACT_LIMIT || (double)(int64_t)number == number;
}

static bool read_integer(const json_t *json, const Field *field, int32_t *value, const Path *path, Job *job)
{
    double number = 0;
    bool whole = number_of(json, &number, job) && is_whole(number);
    bool not_given = ((field->kind == FIELD_BOUND || field->takes_none) && number == NONE)
                     || (field->kind == FIELD_SIZE && number == 0);
    if (whole && (not_given || (number >= (double)field->min && number <= (double)field->max))) {
        *value = (int32_t)(not_given ? (double)field->fallback : number);
        return true;
    }
    const char *range = field->min == field->max ? job_format(job, "%d", (int)field->min)
                                                 : job_format(job, "a whole number from %d to %d",
                                                              (int)field->min, (int)field->max);
    return refuse(whole ? ERROR_OUT_OF_RANGE : ERROR_WRONG_TYPE, json, range, path, job);
}

/* Halves round away from zero. Separate statements keep a compiler from fusing the operations. */
static Decimal round_to_millionths(double number)
{
    double scaled = number * (double)DECIMAL_ONE;
    Decimal whole = (Decimal)scaled;
    double rest = scaled - (double)whole;
    return whole + (rest >= 0.5) - (rest <= -0.5);
}

static bool read_decimal(const json_t *json, const Field *field, Decimal *value, const Path *path, Job *job)
{
    double number = 0;
    bool found = number_of(json, &number, job);
    bool roundable = number > -1e12 && number < 1e12;
    *value = roundable ? round_to_millionths(number) : 0;
    bool vanished = field->kind == FIELD_WEIGHT && *value == 0 && number != 0;
    if (found && roundable && !vanished && *value >= field->min && *value <= field->max) {
        return true;
    }
    if (vanished && roundable && number > 0) {
        return refuse(ERROR_OUT_OF_RANGE, json, "0 or at least 0.000001, as it is rounded to six places",
                      path, job);
    }
    char low[NUMBER_BYTES];
    char high[NUMBER_BYTES];
    *put_decimal(low, field->min) = '\0';
    *put_decimal(high, field->max) = '\0';
    return refuse(found ? ERROR_OUT_OF_RANGE : ERROR_WRONG_TYPE, json,
                  job_format(job, "a number from %s to %s", low, high), path, job);
}

static bool read_boolean(const json_t *json, bool *value, const Path *path, Job *job)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    double number = 0;
    bool numeric = number_of(json, &number, job);
    *value = json_is_true(json) || same_but_for_case(text, "true") || (numeric && number == 1);
    return *value || json_is_false(json) || same_but_for_case(text, "false") || (numeric && number == 0)
           || refuse_type(json, "true or false", path, job);
}

static bool read_word(const json_t *json, const Field *field, int32_t *value, const Path *path, Job *job)
{
    const char *word = json_is_string(json) ? text_trimmed(job, json_string_value(json)) : "";
    for (int32_t i = 0; field->words[i]; i++) {
        if (same_but_for_case(field->words[i], word)) {
            *value = i;
            return true;
        }
    }
    const char *choices = "";
    for (int32_t i = 0; field->words[i]; i++) {
        const char *separator = i == 0 ? "" : field->words[i + 1] ? ", " : " or ";
        choices = job_format(job, "%s%s\"%s\"", choices, separator, field->words[i]);
    }
    return refuse(json_is_string(json) ? ERROR_INVALID_VALUE : ERROR_WRONG_TYPE, json, choices, path, job);
}

static bool read_sides(const json_t *json, Sides *value, const Path *path, Job *job)
{
    static const char letters[] = "nesw";
    static const char expected[] = "some of the letters N, E, S and W, each once";
    if (!json_is_string(json)) {
        return refuse_type(json, expected, path, job);
    }
    for (const char *text = json_string_value(json); *text; text++) {
        const char *letter = strchr(letters, ascii_lower(*text));
        if (!letter || *value & side_bit((Side)(letter - letters))) {
            return refuse(ERROR_INVALID_VALUE, json, expected, path, job);
        }
        *value |= side_bit((Side)(letter - letters));
    }
    return true;
}

static bool check_length(size_t length, const Field *field, const Path *path, Job *job)
{
    return length <= (size_t)field->max
           || job_fail(job, ERROR_OUT_OF_RANGE, path_pointer(job, path, NULL),
                       "%s may be at most %d bytes long, not %zu.", field_name(path, job), (int)field->max,
                       length);
}

/* A query string cannot tell 42.0 from "42.0", and Godot writes 42 that way, so all of them are one seed. */
static const char *without_zero_fraction(const char *seed, Job *job)
{
    size_t sign = seed[0] == '-';
    size_t whole = sign + strspn(seed + sign, "0123456789");
    bool has_fraction = whole > sign && seed[whole] == '.' && seed[whole + 1];
    bool is_zero = has_fraction && !seed[whole + 1 + strspn(seed + whole + 1, "0")];
    return is_zero ? job_format(job, "%.*s", (int)whole, seed) : seed;
}

static bool read_name(const json_t *json, const Field *field, const char **value, const Path *path, Job *job)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    /* A type with a stray space would silently match no room. */
    text = field->kind == FIELD_TYPE ? text_trimmed(job, text) : text;
    if (*text) {
        *value = field->kind == FIELD_TYPE ? text_lower(job, text)
                 : field->is_seed          ? without_zero_fraction(text, job)
                                           : text;
        return check_length(json_string_length(json), field, path, job);
    }
    double number = json_real_value(json);
    if (!json_is_number(json) || !is_whole(number)) {
        return refuse_type(json, "some text or a whole number", path, job);
    }
    if (number <= -EXACT_LIMIT || number >= EXACT_LIMIT) {
        return job_fail(
            job, ERROR_OUT_OF_RANGE, path_pointer(job, path, NULL),
            "%s is too large for a number with a point or an exponent, and has lost digits. Send it "
            "as a string, in quotes.",
            field_name(path, job));
    }
    char *digits = JOB_ARRAY(job, char, NUMBER_BYTES);
    *put_int(digits, json_is_integer(json) ? json_integer_value(json) : (int64_t)number) = '\0';
    *value = digits;
    return true;
}

static bool read_row(const json_t *json, const Field *field, const char **value, const Path *path, Job *job)
{
    if (!json_is_string(json)) {
        return refuse_type(json, "a string of tiles", path, job);
    }
    *value = json_string_value(json);
    size_t length = json_string_length(json);
    /* What is left when a Windows text file is split at its line feeds. */
    if (length > 0 && (*value)[length - 1] == '\r') {
        *value = job_format(job, "%.*s", (int)--length, *value);
    }
    size_t characters = length;
    for (size_t i = 0; length > (size_t)field->max && i < length; i++) {
        characters -= ((*value)[i] & 0xc0) == 0x80;
    }
    return characters <= (size_t)field->max
           || job_fail(job, ERROR_OUT_OF_RANGE, path_pointer(job, path, NULL),
                       "%s may be at most %d tiles long, not %zu.", field_name(path, job), (int)field->max,
                       characters);
}

bool read_scalar(const json_t *json, const Field *field, void *slot, const Path *path, Job *job)
{
    switch (field->kind) {
    case FIELD_DECIMAL:
    case FIELD_WEIGHT:
        return read_decimal(json, field, slot, path, job);
    case FIELD_BOOLEAN:
        return read_boolean(json, slot, path, job);
    case FIELD_WORD:
        return read_word(json, field, slot, path, job);
    case FIELD_SIDES:
        return read_sides(json, slot, path, job);
    case FIELD_NAME:
    case FIELD_TYPE:
        return read_name(json, field, slot, path, job);
    case FIELD_ROW:
        return read_row(json, field, slot, path, job);
    default:
        return read_integer(json, field, slot, path, job);
    }
}
