/*
 * A request's query string. It is read here, because libmicrohttpd closes the connection when the fields
 * outgrow its memory, and its versions decode a stray % differently.
 */
#ifndef HTTP_QUERY_H
#define HTTP_QUERY_H

#include "codec/parameter.h"

enum { LIMIT_QUERY_FIELDS = 64 };

typedef struct {
    char *text; /* inside libmicrohttpd's buffer; NULL if there is no query */
    char first; /* the byte that a NUL stands in for until query_read */
} Query;

/* Leaves `target` with an empty query, so that libmicrohttpd, which looks at it next, finds no field. */
Query query_take(char *target);

/* Decodes in place, so call it once. Fills `fields`, and returns their count, or NONE if there are too many.
 */
int32_t query_read(Query query, Parameter fields[LIMIT_QUERY_FIELDS]);

#endif
