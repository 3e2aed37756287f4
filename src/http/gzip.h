/* The gzip content coding: who accepts it, and the compression itself. */
#ifndef HTTP_GZIP_H
#define HTTP_GZIP_H

#include "base/types.h"

/* What Accept-Encoding headers say of each coding: 0 if nothing, or else 1 plus its weight in thousandths. */
typedef struct {
    int16_t gzip, identity, others;
} Codings;

void codings_read(Codings *codings, const char *accept_encoding);
bool codings_prefer_gzip(Codings codings);

/* All zero at first. It serves one thread. */
typedef struct {
    struct libdeflate_compressor *state;
} Compressor;

/* The packed bytes, for the caller to free. NULL if they would be no fewer, or if memory ran out. */
char *gzip_compress(Compressor *compressor, const char *bytes, size_t length, size_t *packed_length);

void compressor_free(Compressor *compressor);

#endif
