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
    void (*free_bytes)(void *bytes);                                 /* NULL if they are static */
    char etag[sizeof "W/\"0123456789abcdef0123456789abcdef-gzip\""]; /* empty unless caches may keep it */
    bool is_gzipped;
    bool may_change; /* the URL may give other bytes at any time, so a cache has to ask first */
    char revision[REVISION_DIGITS + 1]; /* empty unless it is a preset's level */
} Answer;

/* Takes over the reply's body. Hashes it if it can be cached, so call it on the thread that did the work. */
Answer answer_from_reply(const Reply *reply, const Head *head);

Answer answer_from_asset(const Asset *asset);

/* `is_pinned` if the URL names the preset's revision. */
Answer answer_from_preset(const Reply *reply, const NamedPreset *named, bool is_pinned);

/* False if memory ran out. */
bool answer_with_preset_list(const PresetSet *set, Answer *answer);

bool answer_is_worth_compressing(const Answer *answer);

/* Leaves the answer as it is if that fails. */
void answer_compress(Answer *answer, Compressor *compressor);

/*
 * Hands the answer to libmicrohttpd, as a 304 if the client has it already. The bytes are not copied, and
 * must last until the request ends. `last` closes the connection afterwards.
 */
bool answer_send(Answer *answer, const Head *head, const Site *site, struct MHD_Connection *connection,
                 bool last);

/* Leaves the answer all zero. */
void answer_free(Answer *answer);

#endif
