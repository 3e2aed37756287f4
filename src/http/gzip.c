#include "http/gzip.h"

#include <ctype.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LEVEL = 6, FULL_WEIGHT = 1000 };

#define SPACES " \t"

/* RFC 9110 12.4.2. `text` follows a coding's name. A weight that cannot be read counts as 0. */
static int32_t read_weight(const char *text)
{
    text += strspn(text, SPACES ";");
    if (!*text || *text == ',') {
        return FULL_WEIGHT;
    }
    if (strncasecmp(text, "q=", strlen("q=")) != 0) {
        return 0;
    }
    text += strlen("q=");
    if (strncmp(text, "0.", strlen("0.")) != 0) {
        return *text == '1' ? FULL_WEIGHT : 0;
    }
    text += strlen("0.");
    int32_t weight = 0;
    for (int32_t place = FULL_WEIGHT / 10; place > 0 && isdigit((unsigned char)*text); place /= 10) {
        weight += place * (*text++ - '0');
    }
    return weight;
}

static bool is_coding(const char *name, size_t length, const char *coding)
{
    return length == strlen(coding) && strncasecmp(name, coding, length) == 0;
}

void codings_read(Codings *codings, const char *accept_encoding)
{
    for (const char *name = accept_encoding; *name; name += strcspn(name, ",")) {
        name += strspn(name, SPACES ",");
        size_t length = strcspn(name, SPACES ",;");
        int16_t rank = (int16_t)(1 + read_weight(name + length));
        if (is_coding(name, length, "gzip") || is_coding(name, length, "x-gzip")) {
            codings->gzip = rank;
        } else if (is_coding(name, length, "identity")) {
            codings->identity = rank;
        } else if (is_coding(name, length, "*")) {
            codings->others = rank;
        }
    }
}

bool codings_prefer_gzip(Codings codings)
{
    int32_t gzip = codings.gzip ? codings.gzip : codings.others;
    return gzip > 1 && gzip >= (codings.identity ? codings.identity : codings.others);
}

char *gzip_compress(Compressor *compressor, const char *bytes, size_t length, size_t *packed_length)
{
    if (!compressor->state) {
        compressor->state = libdeflate_alloc_compressor(LEVEL);
    }
    char *packed = compressor->state ? malloc(length) : NULL;
    *packed_length =
        packed ? libdeflate_gzip_compress(compressor->state, bytes, length, packed, length - 1) : 0;
    /* Only its length is counted while it waits for a slow reader. */
    char *trimmed = *packed_length ? realloc(packed, *packed_length) : NULL;
    if (!trimmed) {
        free(packed);
    }
    return trimmed;
}

void compressor_free(Compressor *compressor)
{
    libdeflate_free_compressor(compressor->state);
    compressor->state = NULL;
}
