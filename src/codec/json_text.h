/* Text inside JSON. */
#ifndef CODEC_JSON_TEXT_H
#define CODEC_JSON_TEXT_H

#include "base/buffer.h"

/* The most that put_json_string writes for a text of this many bytes. */
#define JSON_STRING_BYTES(length) (6 * (length) + 2)

/* Both write valid UTF-8 as a JSON string, quotes included. */
char *put_json_string(char *cursor, const char *text);
void write_json_string(Buffer *out, const char *text);

/* The same without the quotes, for a part of a string. */
char *put_json_characters(char *cursor, const char *text);

#endif
