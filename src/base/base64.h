/* Base64, by libsodium. Only the importer links it. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/job.h"

/* Skips white space. NULL if the text is not base64. */
const unsigned char *base64_decode(Job *job, const char *text, size_t *length);

#endif
