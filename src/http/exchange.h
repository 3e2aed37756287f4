/* One request, from its first line to its reply. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/body.h"
#include "http/context.h"

typedef enum { STAGE_HEAD, STAGE_BODY, STAGE_HELD, STAGE_WORKING, STAGE_ANSWERED, STAGE_FAILED } Stage;

typedef struct {
    Context *context;
    struct MHD_Connection *connection;
    Stage stage;
    Microseconds started, answered;
    Head head;
    Body body;
    uint64_t received; /* counts discarded bytes too */
    Answer answer;     /* a refusal waits here until the body has been read */
    size_t quota_bytes;
} Exchange;

void exchange_begin(Exchange *exchange, Context *context, struct MHD_Connection *connection,
                    const char *target);

/*
 * Takes one call of libmicrohttpd's handler: the first for the headers, one for each piece of the body, one
 * at its end, and one after a worker has finished or, at STAGE_HELD, in the next pass. At STAGE_WORKING the
 * caller must suspend the connection until MESSAGE_WORK_DONE, and at STAGE_FAILED close it.
 */
Stage exchange_advance(Exchange *exchange, const char *method, const char *bytes, size_t length);

void exchange_end(Exchange *exchange);

#endif
