/* Tables that describe requests. The reader follows them, and a test holds api/openapi.json to them. */
#ifndef CODEC_SCHEMA_H
#define CODEC_SCHEMA_H

#include "base/job.h"

typedef enum {
    FIELD_INTEGER, /* int32_t from min to max */
    FIELD_BOUND,   /* the same, or -1 for "not given" */
    FIELD_SIZE,    /* the same, or 0 for "not given" */
    FIELD_DECIMAL, /* Decimal; min, max and fallback are in millionths */
    FIELD_WEIGHT,  /* the same, but a positive value may not round to 0 */
    FIELD_BOOLEAN, /* bool */
    FIELD_WORD,    /* int32_t: an index into `words` */
    FIELD_SIDES,   /* Sides, from the letters NESW */
    FIELD_NAME,    /* const char * of at most max bytes, from a string or an integer */
    FIELD_TYPE,    /* the same, in lower case */
    FIELD_ROW,     /* const char * of at most max characters, which may be empty */
    FIELD_OBJECT,  /* a struct that `schema` describes */
} FieldKind;

typedef struct Schema Schema;

typedef struct {
    const char *name;
    FieldKind kind;
    size_t offset;
    int64_t min, max;
    int64_t fallback;          /* the default; NONE where it follows from other fields, or there is none */
    const char *fallback_text; /* the default of a name; NULL stands for "" */
    const char *const *words;  /* ends with NULL */
    const Schema *schema;
    int32_t max_count; /* above 0, the field is a LIST of at most this many values of its kind */
    uint32_t modes;    /* a bit for each layout or kind of deck that can use the field; 0 for all */
    int32_t since;     /* the generator version that brought it in, if that is not the first */
    bool required;
    bool holds_newer; /* an object with such fields inside */
    bool takes_none;  /* a size for which -1 also means "not given" */
    bool is_seed;
} Field;

/* Where a value is in the request. */
typedef struct Path {
    const struct Path *parent; /* NULL at the top */
    const char *name;          /* NULL for an element of a list */
    int32_t index;
} Path;

struct Schema {
    size_t size;
    const Field *fields;
    int32_t field_count; /* at most 64 */
    /* Optional: fills in the defaults that follow from other fields, and checks fields against each other. */
    bool (*settle)(void *value, const Path *path, Job *job);
};

/* The JSON Pointer of a member of the object at `path`, or of that object if `name` is NULL. */
const char *path_pointer(Job *job, const Path *path, const char *name);

/* Refuses the first field that `mode` cannot use and that does not hold its default. */
bool refuse_unusable(const Schema *schema, const void *value, const char *mode_field, int32_t mode,
                     const Path *path, Job *job);

/* The pointer of the first field, at any depth, that is used and came after this version. NULL if there is
 * none. */
const char *schema_find_newer(const Schema *schema, const void *value, int32_t version, const Path *path,
                              Job *job);

/* The field whose name equals `name` but for letter case, or NULL. */
const Field *schema_find(const Schema *schema, const char *name);

void schema_fill_defaults(const Schema *schema, void *value);

/* What every LIST looks like. */
typedef LIST(char) AnyList;

#endif
