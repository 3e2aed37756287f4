#include "http/secrets.h"

#include "http/complain.h"

#include <ctype.h>
#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { FILE_BYTES = 1 << 20 };

/* Leaves `*text` NULL if there is no path. */
static bool read_file(const char *flag, const char *path, char **text)
{
    if (!path) {
        return true;
    }
    *text = calloc(FILE_BYTES + 1, 1);
    FILE *file = *text ? fopen(path, "rb") : NULL;
    if (!file) {
        return complain("cannot open %s %s: %s", flag, path, strerror(errno));
    }
    size_t length = fread(*text, 1, FILE_BYTES, file);
    bool read = !ferror(file) || complain("cannot read %s %s: %s", flag, path, strerror(errno));
    fclose(file);
    return read
           && ((length < FILE_BYTES && strlen(*text) == length)
               || complain("%s %s must be ASCII or UTF-8 text of under 1 MiB", flag, path));
}

/* Digests have one length, so comparing them hides the length of a key too. */
static KeyDigest digest_of(const char *key, size_t length)
{
    KeyDigest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, (const unsigned char *)key, length, NULL, 0);
    return digest;
}

static size_t key_length(const char *text)
{
    size_t length = 0;
    while (isgraph((unsigned char)text[length])) {
        length++;
    }
    return length;
}

static bool add_api_keys(Secrets *secrets, const char *path, const char *text)
{
    static const char blanks[] = " \t\r";
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
    }
    secrets->api_keys.at = calloc(strlen(text) / 2 + 1, sizeof(KeyDigest));
    if (!secrets->api_keys.at) {
        return complain("out of memory");
    }
    for (int line = 1; *text; line++) {
        const char *end = text + strcspn(text, "\n");
        const char *key = text + strspn(text, blanks);
        if (key < end && *key != '#') {
            size_t length = key_length(key);
            if (key + length + strspn(key + length, blanks) != end) {
                return complain("--api-keys %s, line %d: a key must be ASCII without spaces", path, line);
            }
            secrets->api_keys.at[secrets->api_keys.count++] = digest_of(key, length);
        }
        text = *end ? end + 1 : end;
    }
    return secrets->api_keys.count > 0 || complain("--api-keys %s holds no key", path);
}

static void free_secret(char *text)
{
    if (text) {
        sodium_memzero(text, strlen(text));
    }
    free(text);
}

bool secrets_load(Secrets *secrets, const Config *config)
{
    *secrets = (Secrets){0};
    char *keys = NULL;
    bool loaded = read_file("--api-keys", config->api_keys_file, &keys)
                  && (!keys || add_api_keys(secrets, config->api_keys_file, keys))
                  && read_file("--tls-cert", config->tls_cert_file, &secrets->tls_cert)
                  && read_file("--tls-key", config->tls_key_file, &secrets->tls_key);
    free_secret(keys);
    return loaded;
}

void secrets_free(Secrets *secrets)
{
    free(secrets->api_keys.at);
    free(secrets->tls_cert);
    free_secret(secrets->tls_key);
}

bool secrets_admit(const Secrets *secrets, const char *authorization)
{
    static const char scheme[] = "Bearer ";
    if (secrets->api_keys.count == 0) {
        return true;
    }
    if (!authorization || strncasecmp(authorization, scheme, strlen(scheme)) != 0) {
        return false;
    }
    const char *key = authorization + strlen(scheme);
    key += strspn(key, " ");
    size_t length = key_length(key);
    KeyDigest digest = digest_of(key, length);
    int32_t matches = 0;
    for (int32_t i = 0; i < secrets->api_keys.count; i++) {
        matches += sodium_memcmp(&digest, &secrets->api_keys.at[i], sizeof digest) == 0;
    }
    return matches > 0 && !key[length + strspn(key + length, " \t")];
}
