#include "codec/json_text.h"

static inline char *put_escaped(char *cursor, const char *text)
{
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ') {
            cursor = put_text(cursor, byte < 16 ? "\\u000" : "\\u001");
            *cursor++ = "0123456789abcdef"[byte & 15];
            continue;
        }
        if (byte == '"' || byte == '\\') {
            *cursor++ = '\\';
        }
        *cursor++ = *text;
    }
    return cursor;
}

char *put_json_characters(char *cursor, const char *text)
{
    return put_escaped(cursor, text);
}

char *put_json_string(char *cursor, const char *text)
{
    return put_text(put_escaped(put_text(cursor, "\""), text), "\"");
}

void write_json_string(Buffer *out, const char *text)
{
    buffer_commit(out, put_json_string(buffer_reserve(out, JSON_STRING_BYTES(strlen(text))), text));
}
