#include "daemon/credentials.h"

#include "daemon/complain.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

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

static bool add_api_keys(Credentials *credentials, const char *path, const char *text)
{
    static const char blanks[] = " \t\r";
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
    }
    credentials->api_keys.at = calloc(strlen(text) / 2 + 1, sizeof(KeyDigest));
    if (!credentials->api_keys.at) {
        return complain("out of memory");
    }
    for (int line = 1; *text; line++) {
        const char *end = text + strcspn(text, "\n");
        const char *key = text + strspn(text, blanks);
        if (key < end && *key != '#') {
            size_t length = api_key_length(key);
            if (key + length + strspn(key + length, blanks) != end) {
                return complain("--api-keys %s, line %d: a key must be ASCII without spaces", path, line);
            }
            credentials->api_keys.at[credentials->api_keys.count++] = api_key_digest(key, length);
        }
        text = *end ? end + 1 : end;
    }
    return credentials->api_keys.count > 0 || complain("--api-keys %s holds no key", path);
}

static void free_secret(char *text)
{
    if (text) {
        sodium_memzero(text, strlen(text));
    }
    free(text);
}

bool credentials_load(Credentials *credentials, const Config *config)
{
    *credentials = (Credentials){0};
    char *keys = NULL;
    bool loaded = read_file("--api-keys", config->api_keys_file, &keys)
                  && (!keys || add_api_keys(credentials, config->api_keys_file, keys))
                  && read_file("--tls-cert", config->tls_cert_file, &credentials->tls_cert)
                  && read_file("--tls-key", config->tls_key_file, &credentials->tls_key);
    free_secret(keys);
    return loaded;
}

void credentials_free(Credentials *credentials)
{
    free(credentials->api_keys.at);
    free(credentials->tls_cert);
    free_secret(credentials->tls_key);
}
