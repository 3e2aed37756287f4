/* What each operation does between a parsed request and its reply. */
#ifndef SERVICE_OPERATIONS_H
#define SERVICE_OPERATIONS_H

#include "base/buffer.h"
#include "codec/document.h"
#include "service/service.h"

typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_SVG, FORMAT_TILED, FORMAT_COUNT } Format;

typedef struct {
    Job *job;
    const Request *request;
    Document document;
    Format format;
    Buffer out;
    bool drew_seed;
} Call;

/* Reads the call's document and writes the reply to `out`. */
bool operation_run(Call *call);

#endif
