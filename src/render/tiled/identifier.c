#include "render/tiled/identifier.h"

#include "base/buffer.h"

enum { ESCAPE_BYTES = 4 };

static bool is_letter_or_digit(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9');
}

const char *identifier_for(Job *job, const char *prefix, const char *id)
{
    char *name = JOB_ARRAY(job, char, strlen(prefix) + ESCAPE_BYTES * strlen(id) + 1);
    char *cursor = put_text(name, prefix);
    for (; *id; id++) {
        if (is_letter_or_digit(*id) || (*id == '_' && (!id[1] || is_letter_or_digit(id[1])))) {
            *cursor++ = *id;
        } else {
            cursor = put_text(cursor, "__");
            *cursor++ = "0123456789ABCDEF"[(unsigned char)*id >> 4];
            *cursor++ = "0123456789ABCDEF"[(unsigned char)*id & 15];
        }
    }
    *cursor = '\0';
    return name;
}
