/* A request's bytes, parsed. */
#ifndef CODEC_DOCUMENT_H
#define CODEC_DOCUMENT_H

#include "codec/parameter.h"
#include "codec/schema.h"

/* All zero before document_parse. Whatever is read from it points into it, until document_free. */
typedef struct {
    struct json_t *root; /* an object; NULL for an empty request */
} Document;

/* Seeds jansson's hash tables, which is not safe to leave to threads. */
void document_init(void);

/* See service_adopt_json_allocator. */
void document_adopt_allocator(void);

bool document_parse(Document *document, const char *body, size_t length, Job *job);

/* Adds a field that was given outside the body. */
bool document_add(Document *document, const Parameter *parameter, Job *job);

/* Whether there is a field of this name at the top, in any letter case. */
bool document_has(const Document *document, const char *name);

/* Fills `value`, a struct that the schema describes. */
bool document_read(const Document *document, const Schema *schema, void *value, Job *job);

void document_free(Document *document);

/* In place of document_free: the thread's document lives on, until document_free_kept on any thread. */
void document_keep(void);

/* `job` is the one that parsed it, and has not been started again. */
void document_free_kept(Document *document, Job *job);

#endif
