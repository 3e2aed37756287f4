/* Errors, warnings, and the violations of a graph, which a verdict lists in the same way. */
#include "codec/put.h"
#include "codec/replies.h"

#include <jansson.h>

/* jansson's messages and texts that were cut short may not be UTF-8; those lose all but their ASCII. */
static void write_message(Buffer *out, const char *label, const char *text)
{
    buffer_text(out, label);
    size_t start = out->length;
    write_json_string(out, text);
    json_t *valid = json_string(text);
    for (size_t i = start; !valid && i < out->length; i++) {
        if (out->bytes[i] & 0x80) {
            out->bytes[i] = '?';
        }
    }
    json_decref(valid);
}

static void write_steps(Buffer *out, StringList steps)
{
    buffer_text(out, ",\"steps\":[");
    for (int32_t i = 0; i < steps.count; i++) {
        buffer_text(out, i > 0 ? "," : "");
        write_json_string(out, steps.at[i]);
    }
    buffer_text(out, "]");
}

static void write_violations(Buffer *out, ViolationList violations)
{
    buffer_text(out, ",\"violations\":[");
    for (int32_t i = 0; i < violations.count; i++) {
        const Violation *violation = &violations.at[i];
        char *cursor = put_name(start_element(out, i), "{\"code\":", violation->code);
        cursor = put_number(cursor, ",\"edge\":", violation->edge);
        buffer_commit(out, put_name(cursor, ",\"node\":", violation->node));
        write_message(out, ",\"detail\":", violation->detail);
        if (violation->has_steps) {
            write_steps(out, violation->steps);
        }
        buffer_text(out, "}");
    }
    buffer_text(out, "]");
}

void write_verdict(Buffer *out, int32_t version, ViolationList violations)
{
    buffer_printf(out, "{\"version\":%d,\"valid\":%s", version, violations.count ? "false" : "true");
    write_violations(out, violations);
    buffer_text(out, "}");
}

void append_warnings(Buffer *out, WarningList warnings)
{
    if (warnings.count == 0) {
        return;
    }
    out->length -= strlen("}");
    buffer_text(out, ",\"warnings\":[");
    for (int32_t i = 0; i < warnings.count; i++) {
        buffer_commit(out, put_name(start_element(out, i), "{\"code\":", warnings.at[i].code));
        write_message(out, ",\"pointer\":", warnings.at[i].pointer);
        write_message(out, ",\"detail\":", warnings.at[i].detail);
        buffer_text(out, "}");
    }
    buffer_text(out, "]}");
}

void write_problem(Buffer *out, const Error *error)
{
    const ErrorKind *kind = error_kind(error->code);
    buffer_printf(out, "{\"title\":\"%s\",\"status\":%d,\"code\":\"%s\"", kind->title, kind->status,
                  kind->name);
    if (*error->pointer) {
        write_message(out, ",\"pointer\":", error->pointer);
    }
    write_message(out, ",\"detail\":", error->detail);
    if (error->violations.count) {
        write_violations(out, error->violations);
    }
    buffer_text(out, "}");
}
