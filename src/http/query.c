#include "http/query.h"

#include "http/escapes.h"

#include <string.h>

Query query_take(char *target)
{
    char *mark = strchr(target, '?');
    if (!mark) {
        return (Query){0};
    }
    Query query = {mark + 1, mark[1]};
    mark[1] = '\0';
    return query;
}

/* Ends `text` at the first separator, and returns what follows that, or NULL if there is none. */
static char *split(char *text, char separator)
{
    char *found = strchr(text, separator);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return found + 1;
}

/* Returns the new length. A % that starts no escape stays as it is. */
static size_t decode(char *text)
{
    size_t length = 0;
    for (const char *next = text; *next; length++) {
        int byte = escaped_byte(next);
        if (byte == NO_ESCAPE) {
            byte = *next == '+' ? ' ' : (unsigned char)*next;
            next++;
        } else {
            next += ESCAPE_LENGTH;
        }
        text[length] = (char)byte;
    }
    return length;
}

int32_t query_read(Query query, Parameter fields[LIMIT_QUERY_FIELDS])
{
    if (query.text) {
        *query.text = query.first;
    }
    int32_t count = 0;
    for (char *rest = query.text; rest;) {
        char *name = rest;
        rest = split(name, '&');
        char *value = split(name, '=');
        Parameter field = {name, decode(name), value, value ? decode(value) : 0};
        if (field.name_length == 0 && field.value_length == 0) {
            continue; /* a stray & */
        }
        if (count == LIMIT_QUERY_FIELDS) {
            return NONE;
        }
        fields[count++] = field;
    }
    return count;
}
