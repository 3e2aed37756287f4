/* A request body. It grows as bytes arrive, so that merely announcing a length costs nothing. */
#ifndef HTTP_BODY_H
#define HTTP_BODY_H

#include "http/quota.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
} Body;

/* False if the quota or the system has no room. The caller keeps the total within the body limit. */
bool body_append(Body *body, Quota *quota, const char *bytes, size_t length);

/* Leaves the body empty. */
void body_free(Body *body, Quota *quota);

#endif
