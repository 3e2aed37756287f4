#include "codec/letters.h"

enum { EXCERPT_BYTES = 80 };

/* Capitals that take two bytes in UTF-8, as their lower case does. */
static int lower_code_point(int point)
{
    static const struct {
        int first, last, every, distance;
    } capitals[] = {
        {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},    {0x132, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121}, {0x179, 0x17d, 2, 1},
        {0x218, 0x21a, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},   {0x38c, 0x38c, 1, 64},
        {0x38e, 0x38f, 1, 63}, {0x391, 0x3a1, 1, 32}, {0x3a3, 0x3ab, 1, 32},   {0x400, 0x40f, 1, 80},
        {0x410, 0x42f, 1, 32}, {0x48a, 0x4be, 2, 1},  {0x4d0, 0x4fe, 2, 1},
    };
    for (int32_t i = 0; i < COUNT_OF(capitals); i++) {
        if (point >= capitals[i].first && point <= capitals[i].last
            && (point - capitals[i].first) % capitals[i].every == 0) {
            return point + capitals[i].distance;
        }
    }
    return point;
}

const char *text_lower(Job *job, const char *text)
{
    size_t length = strlen(text);
    char *lower = JOB_ARRAY(job, char, length + 1);
    for (size_t i = 0; i <= length; i++) {
        if ((text[i] & 0xe0) == 0xc0) {
            int point = lower_code_point((text[i] & 0x1f) << 6 | (text[i + 1] & 0x3f));
            lower[i++] = (char)(0xc0 | point >> 6);
            lower[i] = (char)(0x80 | (point & 0x3f));
        } else {
            lower[i] = (char)ascii_lower(text[i]);
        }
    }
    return lower;
}

const char *text_trimmed(Job *job, const char *text)
{
    text += strspn(text, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return text[length] ? job_format(job, "%.*s", length, text) : text;
}

const char *text_excerpt(Job *job, const char *text)
{
    if (strlen(text) <= EXCERPT_BYTES) {
        return text;
    }
    int length = EXCERPT_BYTES;
    while (length > 0 && (text[length] & 0xc0) == 0x80) {
        length--;
    }
    return job_format(job, "%.*s...", length, text);
}
