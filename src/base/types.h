/* Small value types that every stage shares. */
#ifndef BASE_TYPES_H
#define BASE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* A counted array. The request reader relies on every list having this layout. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define LIST(Element)  \
    struct {           \
        Element *at;   \
        int32_t count; \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

typedef LIST(const char *) StringList;
typedef LIST(int32_t) IntList;

/* A decimal in millionths, so that no float decides anything. */
typedef int64_t Decimal;
#define DECIMAL_ONE INT64_C(1000000)

/* An optional bound that was not given, or an index that names nothing. */
enum { NONE = -1 };

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
