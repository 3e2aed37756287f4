/* Which clients may call the operations. */
#ifndef HTTP_API_KEYS_H
#define HTTP_API_KEYS_H

#include "base/types.h"

/* Digests have one length, so comparing them hides the length of a key too. */
typedef struct {
    unsigned char bytes[32];
} KeyDigest;

/* Empty if no key is required. */
typedef LIST(KeyDigest) ApiKeys;

KeyDigest api_key_digest(const char *key, size_t length);

/* How many bytes at the start of `text` could be a key. */
size_t api_key_length(const char *text);

/* Judges an Authorization header, which may be NULL, in a time that tells nothing about the keys. */
bool api_keys_admit(const ApiKeys *keys, const char *authorization);

#endif
