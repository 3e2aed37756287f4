#include "codec/syntax.h"

#include "base/limits.h"
#include "codec/schema.h"

/* Deeper than any request that the reader accepts. */
enum { TRACKED_DEPTH = 8 };

/* The pointer of the value that is being read at `end`. The text up to there is valid JSON. */
static const char *pointer_at(const char *body, size_t end, Job *job)
{
    Path paths[TRACKED_DEPTH];
    int32_t depth = 0;
    bool at_key = false;
    for (size_t i = 0; i < end; i++) {
        Path *path = depth > 0 ? &paths[depth - 1] : NULL;
        if (body[i] == '"') {
            size_t start = ++i;
            while (i < end && body[i] != '"') {
                i += body[i] == '\\' ? 2 : 1;
            }
            if (path && at_key && i < end) {
                path->name = job_format(job, "%.*s", (int)(i - start), body + start);
            }
            at_key = false;
        } else if (body[i] == '{' || body[i] == '[') {
            if (depth == TRACKED_DEPTH) {
                return "";
            }
            at_key = body[i] == '{';
            paths[depth++] = (Path){path, at_key ? "" : NULL, 0};
        } else if (path && (body[i] == '}' || body[i] == ']')) {
            depth--;
            at_key = false;
        } else if (path && body[i] == ',') {
            path->index++;
            at_key = path->name != NULL;
        }
    }
    return path_pointer(job, depth > 0 ? &paths[depth - 1] : NULL, NULL);
}

static bool starts_with(const char *body, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(body, start, strlen(start)) == 0;
}

static bool refuse_encoding(const char *body, size_t length, Job *job)
{
    if (starts_with(body, length, "\xff\xfe") || starts_with(body, length, "\xfe\xff")
        || (length >= 2 && memchr(body, 0, 2))) {
        return job_fail(job, ERROR_INVALID_ENCODING, "",
                        "The body is UTF-16, not UTF-8. Save it as UTF-8; in PowerShell, use Set-Content "
                        "-Encoding utf8.");
    }
    if (starts_with(body, length, "%")) {
        return job_fail(
            job, ERROR_INVALID_ENCODING, "",
            "The body is percent-encoded, as Unity's UnityWebRequest.Post(url, text) sends it. Send "
            "the JSON as it is: use Post(url, json, \"application/json\") or an UploadHandlerRaw.");
    }
    return true;
}

/* Advice for the token that jansson stopped at, which ends just before `end`. */
static const char *cure(const char *body, size_t length, size_t end, const json_error_t *error)
{
    if (json_error_code(error) == json_error_premature_end_of_input) {
        return " The body ends too early; a bracket or quote is not closed.";
    }
    if (json_error_code(error) == json_error_end_of_input_expected) {
        return " Send one object, with nothing after it.";
    }
    if (starts_with(body, length, "'")) {
        return " The shell passed its quotes on, as cmd.exe does. Put the JSON in a file, and send that.";
    }
    if (starts_with(body, length, "```")) {
        return " Remove the Markdown fence around it.";
    }
    if (memchr(body, '=', length) && !memchr(body, '{', length)) {
        return " Send JSON, not a form; name=value pairs belong in the query string.";
    }
    if (strstr(error->text, "\xe2\x80\x9c") || strstr(error->text, "\xe2\x80\x9d")) {
        return " Use straight double quotes, not curly ones.";
    }
    if (strstr(error->text, "\xc2\xa0")) {
        return " That is a no-break space; use an ordinary one.";
    }
    switch (end > 0 ? body[end - 1] : 0) {
    case '\'':
        return " Strings take double quotes.";
    case '/':
    case '#':
        return " JSON has no comments.";
    case '}':
    case ']':
        return " Is there a trailing comma before it, or a value missing?";
    default:
        return strstr(error->text, "string or '}' expected") ? " Field names take double quotes." : "";
    }
}

bool refuse_syntax(const char *body, size_t length, const json_error_t *error, Job *job)
{
    if (!refuse_encoding(body, length, job)) {
        return false;
    }
    size_t end = (size_t)min32(max32(error->position, 0), (int32_t)length);
    const char *place = job_format(job, "line %d, column %d", error->line, error->column);
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return job_fail(job, ERROR_INVALID_ENCODING, "",
                        "The body is not UTF-8 at %s; it may be Latin-1 or Windows-1252. Save it as UTF-8.",
                        place);
    case json_error_duplicate_key:
        return job_fail(job, ERROR_DUPLICATE_FIELD, pointer_at(body, end, job),
                        "The field %s is given twice, the second time at %s. Keep one.",
                        pointer_at(body, end, job), place);
    case json_error_numeric_overflow:
        return job_fail(
            job, ERROR_OUT_OF_RANGE, pointer_at(body, end, job),
            "The number at %s is too large for a 64-bit integer. Send a large seed as a string, in "
            "quotes.",
            place);
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return job_fail(job, ERROR_INVALID_VALUE, pointer_at(body, end, job),
                        "The text at %s holds \\u0000, which no field accepts.", place);
    case json_error_stack_overflow:
        return job_fail(job, ERROR_MALFORMED_JSON, "", "The body passes the nesting limit of %d at %s.",
                        LIMIT_JSON_DEPTH, place);
    default:
        return job_fail(job, ERROR_MALFORMED_JSON, "", "The body is not valid JSON at %s: %s.%s", place,
                        error->text, cure(body, length, end, error));
    }
}
