#include "codec/json_text.h"

char *put_json_string(char *cursor, const char *text)
{
    *cursor++ = '"';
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
    *cursor++ = '"';
    return cursor;
}

void write_json_string(Buffer *out, const char *text)
{
    buffer_commit(out, put_json_string(buffer_reserve(out, JSON_STRING_BYTES(strlen(text))), text));
}
