#include "render/printable.h"

#include <stdio.h>

#define ELLIPSIS "\xe2\x80\xa6"

enum { ESCAPE_BYTES = 6, FIRST_WIDE_CHARACTER = 0x2e80 };

/* Returns the character's length in bytes. */
static size_t decode(const char *text, uint32_t *character)
{
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *character = length == 1 ? bytes[0] : bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        *character = *character << 6 | (bytes[i] & 0x3fU);
    }
    return length;
}

static bool needs_escape(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x0000, 0x001f}, {0x007f, 0x009f}, /* controls */
        {0x061c, 0x061c}, {0x200e, 0x200f}, /* direction marks */
        {0x2028, 0x202e}, {0x2066, 0x2069}, /* line separators, direction overrides and isolates */
        {0xfffe, 0xffff},                   /* not characters in XML */
    };
    for (int32_t i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

Printable printable(Job *job, const char *text, int32_t most_columns)
{
    size_t text_bytes = strlen(text);
    job_spend(job, 4 + 2 * (int64_t)text_bytes);
    char *shown = JOB_ARRAY(job, char, text_bytes *ESCAPE_BYTES + sizeof ELLIPSIS);
    char *cursor = shown;
    int32_t columns = 0;
    while (*text) {
        uint32_t character = 0;
        size_t length = decode(text, &character);
        bool escaped = needs_escape(character);
        int32_t width = escaped ? ESCAPE_BYTES : character >= FIRST_WIDE_CHARACTER ? 2 : 1;
        int32_t kept_for_ellipsis = text[length] ? 1 : 0;
        if (columns + width + kept_for_ellipsis > most_columns) {
            memcpy(cursor, ELLIPSIS, sizeof ELLIPSIS);
            return (Printable){shown, columns + 1};
        }
        if (escaped) {
            snprintf(cursor, ESCAPE_BYTES + 1, "\\u%04x", (unsigned)(character & 0xffff));
        } else {
            memcpy(cursor, text, length);
        }
        cursor += escaped ? ESCAPE_BYTES : length;
        columns += width;
        text += length;
    }
    *cursor = '\0';
    return (Printable){shown, columns};
}
