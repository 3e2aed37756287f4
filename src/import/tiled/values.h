/* The members of Tiled's objects, in each of the ways that its formats and versions spell them. */
#ifndef IMPORT_TILED_VALUES_H
#define IMPORT_TILED_VALUES_H

#include "import/importer.h"

/* "" if there is none. */
const char *tiled_text(const json_t *object, const char *key);

/* What Tiled 1.9 calls class, and its other versions type; or "". */
const char *tiled_class(Importer *importer, const json_t *object);

bool tiled_is_hidden(const json_t *object);

/* These three refuse a bad value, and then return one that does no harm: see import_is_sound. */

/* 0 if there is none. No sum of a few of them overflows an int32_t. */
double tiled_number(Importer *importer, const json_t *object, const char *key);

/* With its flip flags cleared. */
int32_t tiled_gid(Importer *importer, const json_t *value);

/* NULL if there is none, which jansson takes for an empty array. */
json_t *tiled_list(Importer *importer, const json_t *object, const char *key);

/* Adds an object's custom properties to `values`, by name, and returns that. */
json_t *tiled_properties(Importer *importer, const json_t *object, json_t *values);

/* The top four bits flip and turn a tile, and do not change what it is. */
enum { GID_MASK = 0x0fffffff };

#endif
