/*
 * What the reply writers share. Each reserves RECORD_BYTES, puts one record, and commits. `label` is the
 * literal text before a value, punctuation included, so that it is copied in one piece.
 */
#ifndef CODEC_PUT_H
#define CODEC_PUT_H

#include "base/limits.h"
#include "codec/json_text.h"
#include "items/items.h"

/* The largest record is a room: three names, and under 1,000 bytes of labels and numbers. */
enum { RECORD_BYTES = 3 * JSON_STRING_BYTES(LIMIT_NAME_BYTES) + 1000 };

static inline char *put_number(char *cursor, const char *label, int64_t value)
{
    return put_int(put_text(cursor, label), value);
}

static inline char *put_name(char *cursor, const char *label, const char *name)
{
    cursor = put_text(cursor, label);
    return *name ? put_json_string(cursor, name) : put_text(cursor, "\"\"");
}

static inline char *put_flag(char *cursor, const char *label, bool value)
{
    cursor = put_text(cursor, label);
    return value ? put_text(cursor, "true") : put_text(cursor, "false");
}

static inline char *put_box(char *cursor, Box box)
{
    cursor = put_number(cursor, ",\"x\":", box.x);
    cursor = put_number(cursor, ",\"y\":", box.y);
    cursor = put_number(cursor, ",\"width\":", box.width);
    return put_number(cursor, ",\"height\":", box.height);
}

static inline char *put_center(char *cursor, Point center)
{
    return put_number(put_number(cursor, ",\"centerX\":", center.x), ",\"centerY\":", center.y);
}

/* The members of a mark, and the end of the object that holds them. */
static inline char *put_mark(char *cursor, Mark mark)
{
    cursor = put_number(cursor, "\"room\":", mark.room);
    cursor = put_number(cursor, ",\"x\":", mark.tile.x);
    cursor = put_number(cursor, ",\"y\":", mark.tile.y);
    return put_text(cursor, "}");
}

/* Reserves for element `index` of an array, and puts the comma before it. */
static inline char *start_element(Buffer *out, int32_t index)
{
    char *cursor = buffer_reserve(out, RECORD_BYTES);
    *cursor = ',';
    return cursor + (index > 0);
}

/* Opens a reply with what every seeded one echoes. */
static inline char *start_reply(Buffer *out, const char *seed, int32_t version)
{
    return put_number(put_name(buffer_reserve(out, RECORD_BYTES), "{\"seed\":", seed),
                      ",\"version\":", version);
}

/* The members `placements` and `unplaced`, each after a comma. */
void write_furnishing(Buffer *out, const Furnishing *furnishing);

#endif
