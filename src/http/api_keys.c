#include "http/api_keys.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

KeyDigest api_key_digest(const char *key, size_t length)
{
    KeyDigest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, (const unsigned char *)key, length, NULL, 0);
    return digest;
}

size_t api_key_length(const char *text)
{
    size_t length = 0;
    while (isgraph((unsigned char)text[length])) {
        length++;
    }
    return length;
}

bool api_keys_admit(const ApiKeys *keys, const char *authorization)
{
    static const char scheme[] = "Bearer ";
    if (keys->count == 0) {
        return true;
    }
    if (!authorization || strncasecmp(authorization, scheme, strlen(scheme)) != 0) {
        return false;
    }
    const char *key = authorization + strlen(scheme);
    key += strspn(key, " ");
    size_t length = api_key_length(key);
    KeyDigest digest = api_key_digest(key, length);
    int32_t matches = 0;
    for (int32_t i = 0; i < keys->count; i++) {
        matches += sodium_memcmp(&digest, &keys->at[i], sizeof digest) == 0;
    }
    return matches > 0 && !key[length + strspn(key + length, " \t")];
}
