#include "base/crypto.h"

#include <sodium.h>

bool crypto_init(void)
{
    return sodium_init() >= 0;
}

void crypto_sha256(const char *text, unsigned char digest[CRYPTO_KEY_BYTES])
{
    crypto_hash_sha256(digest, (const unsigned char *)text, strlen(text));
}

void crypto_stream_bytes(const unsigned char key[CRYPTO_KEY_BYTES],
                         const unsigned char nonce[CRYPTO_NONCE_BYTES], uint32_t block, unsigned char *bytes,
                         size_t count)
{
    static const unsigned char zeros[CRYPTO_MOST_STREAM_BYTES] = {0};
    crypto_stream_chacha20_ietf_xor_ic(bytes, zeros, count, nonce, block, key);
}

uint64_t crypto_short_hash(const char *text)
{
    static const unsigned char key[crypto_shorthash_siphash24_KEYBYTES] = {0};
    unsigned char digest[crypto_shorthash_siphash24_BYTES];
    crypto_shorthash_siphash24(digest, (const unsigned char *)text, strlen(text), key);
    uint64_t hash = 0;
    for (int i = 7; i >= 0; i--) {
        hash = hash << 8 | digest[i];
    }
    return hash;
}

const char *crypto_hex(Job *job, const unsigned char *bytes, size_t count)
{
    return sodium_bin2hex(JOB_ARRAY(job, char, 2 * count + 1), 2 * count + 1, bytes, count);
}

const char *crypto_random_hex(Job *job, size_t count)
{
    unsigned char *entropy = JOB_ARRAY(job, unsigned char, count);
    randombytes_buf(entropy, count);
    return crypto_hex(job, entropy, count);
}
