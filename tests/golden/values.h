/* A hash of a reply's values that does not depend on spacing, order of members, or fields added later. */
#ifndef GOLDEN_VALUES_H
#define GOLDEN_VALUES_H

#include <jansson.h>

enum { VALUE_HASH_BYTES = 8 };

typedef struct {
    char hex[2 * VALUE_HASH_BYTES + 1];
} ValueHash;

/*
 * `fields` lists the members that count, in order: a name, or {name: fields} for a member that is an object
 * or an array of objects.
 */
ValueHash hash_values(const json_t *reply, const json_t *fields);

#endif
