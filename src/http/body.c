#include "http/body.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

static bool grow(Body *body, Quota *quota, size_t needed)
{
    size_t capacity = FIRST_CAPACITY;
    while (capacity < needed) {
        capacity *= 2;
    }
    quota_give_back(quota, body->capacity);
    body->capacity = quota_take(quota, capacity) ? capacity : 0;
    char *grown = body->capacity ? realloc(body->bytes, capacity) : NULL;
    if (!grown) {
        body_free(body, quota);
        return false;
    }
    body->bytes = grown;
    return true;
}

bool body_append(Body *body, Quota *quota, const char *bytes, size_t length)
{
    if (length > body->capacity - body->length && !grow(body, quota, body->length + length)) {
        return false;
    }
    memcpy(body->bytes + body->length, bytes, length);
    body->length += length;
    return true;
}

void body_free(Body *body, Quota *quota)
{
    quota_give_back(quota, body->capacity);
    free(body->bytes);
    *body = (Body){0};
}
