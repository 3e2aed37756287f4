/* What a caller asks of the service. */
#ifndef SERVICE_REQUEST_H
#define SERVICE_REQUEST_H

#include "codec/parameter.h"

typedef enum {
    OPERATION_DUNGEON,
    OPERATION_PLACEMENTS,
    OPERATION_LOOT,
    OPERATION_DECK,
    OPERATION_DECK_REPLAY,
    OPERATION_GRAPH_VALIDATE,
    OPERATION_DECK_PLAY,
    OPERATION_RUN,
    OPERATION_SURVEY,
    OPERATION_COUNT
} Operation;

typedef struct {
    Operation operation;
    const char *body; /* need not end in NUL; may be NULL if empty */
    size_t body_length;
    /* `format`, and scalar fields on top of the body's. One that the body has too is refused as repeated. */
    ParameterList parameters;
} Request;

/* A request that the caller keeps: see preset.h. */
typedef struct Preset Preset;

#endif
