/* Text inside JSON. */
#ifndef CODEC_JSON_TEXT_H
#define CODEC_JSON_TEXT_H

#include "base/buffer.h"

/* Writes valid UTF-8 as a JSON string, quotes included. */
void write_json_string(Buffer *out, const char *text);

#endif
