/* Why a request failed. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/types.h"

typedef enum {
    ERROR_NONE,
    /* 400 */
    ERROR_MALFORMED_JSON,
    ERROR_MALFORMED_REQUEST,
    ERROR_INVALID_ENCODING,
    ERROR_UNKNOWN_FIELD,
    ERROR_DUPLICATE_FIELD,
    ERROR_MISSING_FIELD,
    ERROR_UNUSABLE_FIELD,
    ERROR_WRONG_TYPE,
    ERROR_OUT_OF_RANGE,
    ERROR_INVALID_VALUE,
    ERROR_DUPLICATE_ID,
    ERROR_UNKNOWN_ID,
    ERROR_CIRCULAR_TABLES,
    ERROR_INVALID_TEMPLATE,
    /* 401, 404, 405 */
    ERROR_UNAUTHORIZED,
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    /* 413 */
    ERROR_BODY_TOO_LARGE,
    ERROR_LIMIT_EXCEEDED,
    /* 422 */
    ERROR_IMPOSSIBLE,
    ERROR_SEARCH_EXHAUSTED,
    ERROR_INVALID_GRAPH,
    ERROR_ILLEGAL_FLIP,
    ERROR_ILLEGAL_MOVE,
    /* 503 */
    ERROR_OVERLOADED,
    ERROR_OUT_OF_MEMORY,
    ERROR_CODE_COUNT
} ErrorCode;

typedef struct {
    const char *name; /* the stable `code` of a reply */
    int status;
    const char *title;
} ErrorKind;

/* A broken rule of a room graph. */
typedef struct {
    const char *code;
    int32_t edge;     /* an index, or NONE */
    const char *node; /* an id, or "" */
    const char *detail;
    bool has_steps;   /* from version 2 on */
    StringList steps; /* the node ids of a walk into a softlock */
} Violation;

typedef LIST(Violation) ViolationList;

/* `pointer` and `detail` may quote a user's bytes or be cut inside a character; the writer repairs both. */
typedef struct {
    ErrorCode code;
    char pointer[384];
    char detail[1024];
    ViolationList violations;
} Error;

const ErrorKind *error_kind(ErrorCode code);

#endif
