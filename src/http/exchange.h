/* One request, from its first line to its reply. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "http/body.h"
#include "http/work.h"

/* What an I/O thread lends to each of its exchanges. */
typedef struct Responder {
    Site *site;
    Job job; /* for small requests and refusals */
    Compressor compressor;
    Edition *presets;        /* renew it before use */
    int32_t replies_in_pass; /* the thread clears it before each pass over its connections */
    bool draining;           /* each reply is then the last of its connection */
    bool (*report_metrics)(struct Responder *responder, Answer *answer); /* false if memory ran out */
} Responder;

typedef enum {
    EXCHANGE_READING_HEAD,
    EXCHANGE_READING_BODY,
    EXCHANGE_HELD,         /* the answer is ready, and goes out in the next pass */
    EXCHANGE_NEEDS_WORKER, /* advance it again only after exchange_run_large or exchange_refuse_large */
    EXCHANGE_ANSWERED,
    EXCHANGE_FAILED /* close the connection */
} ExchangeState;

typedef struct {
    Responder *responder;
    struct MHD_Connection *connection;
    ExchangeState state;
    Head head;
    Body body;
    uint64_t received; /* counts discarded bytes too */
    Work *large;       /* what a worker is to run; NULL if it is only to compress the answer */
    Answer answer;     /* a refusal waits here until the body has been read */
    size_t quota_bytes;
} Exchange;

/* `target` is the path and query as they were sent, in libmicrohttpd's own buffer. */
void exchange_begin(Exchange *exchange, Responder *responder, struct MHD_Connection *connection,
                    char *target);

/*
 * Takes one call of libmicrohttpd's handler: the first for the headers, one for each piece of the body, one
 * at its end, and one more if that did not send the answer.
 */
ExchangeState exchange_advance(Exchange *exchange, const char *method, const char *bytes, size_t length);

/* Finds the answer at EXCHANGE_NEEDS_WORKER. The only call that another thread may make. */
void exchange_run_large(Exchange *exchange, Job *job);

/* Settles the answer at EXCHANGE_NEEDS_WORKER, when no worker will finish it. One that is ready goes out
 * plain. */
void exchange_refuse_large(Exchange *exchange, const char *reason);

void exchange_end(Exchange *exchange);

#endif
