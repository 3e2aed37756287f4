/* What each operation does between a parsed request and its reply. */
#ifndef SERVICE_OPERATIONS_H
#define SERVICE_OPERATIONS_H

#include "base/buffer.h"
#include "base/warnings.h"
#include "codec/document.h"
#include "run/crew.h"
#include "service/request.h"

typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_SVG, FORMAT_TILED, FORMAT_TMX, FORMAT_COUNT } Format;

typedef void WarningListener(void *context, const Warning *warning);

typedef struct {
    Job *job;
    const Request *request;
    struct PresetUse *use; /* NULL if the request is in the body */
    Document document;     /* with a preset, the query alone */
    Format format;
    Buffer out;
    WarningList warnings;
    WarningListener *listener; /* may be NULL */
    void *listener_context;
    const Crew *crew; /* may be NULL */
    bool drew_seed;
} Call;

/* The route without its leading slash, such as "deck/replay". */
const char *operation_name(Operation operation);

/* It may lie in the job's memory. */
const Schema *operation_schema(Operation operation, Job *job);

/* An operation has the formats from JSON up to this one. */
Format operation_last_format(Operation operation);

/* The most bytes that its body may have. */
size_t operation_body_limit(Operation operation);

/* False if there is no operation of that name. */
bool operation_find(const char *name, Operation *operation);

/* Reads the call's document and writes the reply to `out`. */
bool operation_run(Call *call);

#endif
