/* jansson's parser, made safe for a small stack and for memory that runs out. */
#ifndef CODEC_PARSER_H
#define CODEC_PARSER_H

#include "base/job.h"

#include <jansson.h>

/* See service_adopt_json_allocator. */
void parser_adopt_allocator(void);

/* Every JSON value of a request is made between these two. `root` may be NULL. */
void parser_start(Job *job);
void parser_finish(json_t *root);

/*
 * Any JSON value, or NULL and an error for bad text. Nesting past LIMIT_JSON_DEPTH is
 * json_error_stack_overflow. Abandons the job if memory runs out.
 */
json_t *parser_load(const char *text, size_t length, json_error_t *error, Job *job);

#endif
