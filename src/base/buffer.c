#include "base/buffer.h"

#include "base/pages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 4096, BYTES_PER_STEP = 8 };

/* clang-format off */
#define ONE_DIGIT(a, b, c) {'0' + (c), 0, 0, 1}
#define TWO_DIGITS(a, b, c) {'0' + (b), '0' + (c), 0, 2}
#define THREE_DIGITS(a, b, c) {'0' + (a), '0' + (b), '0' + (c), 3}
#define TEN(F, a, b) \
    F(a, b, 0), F(a, b, 1), F(a, b, 2), F(a, b, 3), F(a, b, 4), F(a, b, 5), F(a, b, 6), F(a, b, 7), F(a, b, 8), F(a, b, 9)
#define NINETY(F, a) \
    TEN(F, a, 1), TEN(F, a, 2), TEN(F, a, 3), TEN(F, a, 4), TEN(F, a, 5), TEN(F, a, 6), TEN(F, a, 7), TEN(F, a, 8), TEN(F, a, 9)
#define HUNDRED(a) TEN(THREE_DIGITS, a, 0), NINETY(THREE_DIGITS, a)

const char small_numbers[1000][4] = {
    TEN(ONE_DIGIT, 0, 0), NINETY(TWO_DIGITS, 0),
    HUNDRED(1), HUNDRED(2), HUNDRED(3), HUNDRED(4), HUNDRED(5), HUNDRED(6), HUNDRED(7), HUNDRED(8), HUNDRED(9),
};
/* clang-format on */

void buffer_grow(Buffer *buffer, size_t bytes)
{
    size_t spare = buffer->length / 2 > FIRST_CAPACITY ? buffer->length / 2 : FIRST_CAPACITY;
    size_t added = buffer->length + bytes + spare - buffer->capacity;
    Job *job = buffer->job;
    job_spend(job, (int64_t)(added / BYTES_PER_STEP));
    char *grown = job_has_memory(job, added) ? realloc(buffer->bytes, buffer->capacity + added) : NULL;
    if (!grown) {
        job_abandon(job);
    }
    job->outside_bytes += added;
    buffer->bytes = grown;
    buffer->capacity += added;
    pages_prefer_huge(grown, buffer->capacity);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    job_spend(buffer->job, 32);
    for (size_t needed = 0;;) {
        char *cursor = buffer_reserve(buffer, needed);
        size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        needed = (size_t)vsnprintf(cursor, room, format, arguments);
        va_end(arguments);
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

char *put_large_int(char *cursor, int64_t value)
{
    int64_t thousands = value / 1000;
    int32_t rest = abs((int32_t)(value % 1000));
    if (thousands == 0) {
        return put_int(put_text(cursor, "-"), rest);
    }
    cursor = put_int(cursor, thousands);
    cursor[0] = cursor[1] = '0';
    return put_int(cursor + 3 - small_numbers[rest][3], rest);
}

char *put_decimal(char *cursor, Decimal value)
{
    if (value < 0) {
        *cursor++ = '-';
        value = -value;
    }
    cursor = put_int(cursor, value / DECIMAL_ONE);
    int32_t fraction = (int32_t)(value % DECIMAL_ONE);
    if (fraction) {
        *cursor++ = '.';
    }
    for (; fraction; fraction = fraction % 100000 * 10) {
        *cursor++ = (char)('0' + fraction / 100000);
    }
    return cursor;
}
