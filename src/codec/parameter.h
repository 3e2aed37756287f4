/* A field given outside the JSON body: in a query string, or as a command-line flag. */
#ifndef CODEC_PARAMETER_H
#define CODEC_PARAMETER_H

#include "base/types.h"

/* Both are decoded, may hold any bytes and need not end in NUL. `value` is NULL for a bare name. */
typedef struct {
    const char *name;
    size_t name_length;
    const char *value;
    size_t value_length;
} Parameter;

typedef LIST(const Parameter) ParameterList;

#endif
