/* The bytes of a reply. They are on the heap, not in the arena, since they outlive the job. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/job.h"

#include <stdlib.h>

typedef struct {
    Job *job; /* pays for the memory */
    char *bytes;
    size_t length, capacity;
} Buffer;

/* The most that put_int or put_decimal writes. */
enum { NUMBER_BYTES = 24 };

void buffer_grow(Buffer *buffer, size_t bytes);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Hot writers reserve once, write through a cursor with the put_ functions, and commit the cursor. */
static inline char *buffer_reserve(Buffer *buffer, size_t bytes)
{
    if (bytes >= buffer->capacity - buffer->length) {
        buffer_grow(buffer, bytes);
    }
    return buffer->bytes + buffer->length;
}

/* A cursor outside the buffer means that a writer reserved too little, and has overwritten other memory. */
static inline void buffer_commit(Buffer *buffer, const char *cursor)
{
    size_t length = (size_t)(cursor - buffer->bytes);
    if (length >= buffer->capacity) {
        abort();
    }
    buffer->length = length;
}

static inline char *put_bytes(char *cursor, const char *bytes, size_t length)
{
    memcpy(cursor, bytes, length);
    return cursor + length;
}

/* Costs no strlen for a literal. */
static inline char *put_text(char *cursor, const char *text)
{
    return put_bytes(cursor, text, strlen(text));
}

char *put_large_int(char *cursor, int64_t value);

/* Most numbers of a dungeon are below 1000: each has its digits here, and their count in the last byte. */
extern const char small_numbers[1000][4];

static inline char *put_int(char *cursor, int64_t value)
{
    if (value < 0 || value >= 1000) {
        return put_large_int(cursor, value);
    }
    memcpy(cursor, small_numbers[value], 4);
    return cursor + small_numbers[value][3];
}

/* The shortest exact form: -0.7, 3, 1.25. */
char *put_decimal(char *cursor, Decimal value);

static inline void buffer_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    buffer_commit(buffer, put_bytes(buffer_reserve(buffer, length), bytes, length));
}

static inline void buffer_text(Buffer *buffer, const char *text)
{
    buffer_bytes(buffer, text, strlen(text));
}

static inline void buffer_int(Buffer *buffer, int64_t value)
{
    buffer_commit(buffer, put_int(buffer_reserve(buffer, NUMBER_BYTES), value));
}

#endif
