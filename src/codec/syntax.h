/* Explains why a body did not parse, in terms of what its sender did. */
#ifndef CODEC_SYNTAX_H
#define CODEC_SYNTAX_H

#include "base/job.h"

#include <jansson.h>

bool refuse_syntax(const char *body, size_t length, const json_error_t *error, Job *job);

#endif
