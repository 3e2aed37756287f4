/* A reply as HTTP sees it: its entity tag, and the headers for caches and browsers. */
#ifndef HTTP_ANSWER_H
#define HTTP_ANSWER_H

#include "http/head.h"
#include "http/site.h"

typedef struct {
    int status;
    const char *content_type; /* NULL with no content */
    const char *bytes;
    size_t length;
    void (*free_bytes)(void *bytes);                          /* NULL if they are static */
    char etag[sizeof "\"0123456789abcdef0123456789abcdef\""]; /* empty unless caches may keep it */
} Answer;

/* Takes over the reply's body. Hashes it if it can be cached, so call it on the thread that did the work. */
Answer answer_from_reply(const Reply *reply, const Head *head);

Answer answer_from_asset(const Asset *asset);

/*
 * Hands the answer to libmicrohttpd, as a 304 if the client has it already. The bytes are not copied, and
 * must last until the request ends. `last` closes the connection afterwards.
 */
bool answer_send(Answer *answer, const Head *head, const Site *site, struct MHD_Connection *connection,
                 bool last);

/* Leaves the answer all zero. */
void answer_free(Answer *answer);

#endif
