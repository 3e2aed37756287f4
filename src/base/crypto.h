/* The calls into libsodium. */
#ifndef BASE_CRYPTO_H
#define BASE_CRYPTO_H

#include "base/job.h"

enum { CRYPTO_KEY_BYTES = 32, CRYPTO_NONCE_BYTES = 12, CRYPTO_MOST_STREAM_BYTES = 512 };

/* Call once before any thread starts. False if libsodium cannot start. */
bool crypto_init(void);

void crypto_sha256(const char *text, unsigned char digest[CRYPTO_KEY_BYTES]);

/* Bytes of the ChaCha20 stream of RFC 8439, from the start of a block. At most CRYPTO_MOST_STREAM_BYTES. */
void crypto_stream_bytes(const unsigned char key[CRYPTO_KEY_BYTES],
                         const unsigned char nonce[CRYPTO_NONCE_BYTES], uint32_t block, unsigned char *bytes,
                         size_t count);

/* SipHash-2-4 with a key of zeros, read as a little-endian number. */
uint64_t crypto_short_hash(const char *text);

/* In lower case. */
const char *crypto_hex(Job *job, const unsigned char *bytes, size_t count);

/* This many bytes of the system's entropy, in hexadecimal. */
const char *crypto_random_hex(Job *job, size_t count);

#endif
