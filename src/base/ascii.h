/* Compares text without regard to the case of A to Z, the same in every locale. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>

static inline int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

static inline bool same_but_for_case(const char *a, const char *b)
{
    for (; ascii_lower(*a) == ascii_lower(*b); a++, b++) {
        if (!*a) {
            return true;
        }
    }
    return false;
}

static inline bool starts_but_for_case(const char *text, const char *start)
{
    for (; *start && ascii_lower(*text) == ascii_lower(*start); text++) {
        start++;
    }
    return !*start;
}

#endif
