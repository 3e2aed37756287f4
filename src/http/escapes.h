/* Percent-encoding, as in RFC 3986 2.1. */
#ifndef HTTP_ESCAPES_H
#define HTTP_ESCAPES_H

#include <ctype.h>
#include <stdlib.h>

enum { ESCAPE_LENGTH = 3, NO_ESCAPE = -1 };

/* The byte that the start of `text` stands for, or NO_ESCAPE. */
static inline int escaped_byte(const char *text)
{
    if (text[0] != '%' || !isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) {
        return NO_ESCAPE;
    }
    const char digits[] = {text[1], text[2], '\0'};
    return (int)strtol(digits, NULL, 16);
}

#endif
