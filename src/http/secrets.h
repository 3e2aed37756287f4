/* What the daemon reads from files when it starts: API keys, and the TLS certificate with its key. */
#ifndef HTTP_SECRETS_H
#define HTTP_SECRETS_H

#include "http/config.h"

typedef struct {
    unsigned char bytes[32];
} KeyDigest;

typedef struct {
    LIST(KeyDigest) api_keys; /* empty if no key is required */
    char *tls_cert, *tls_key; /* PEM, or NULL */
} Secrets;

/* Complains if it fails. Call secrets_free either way. */
bool secrets_load(Secrets *secrets, const Config *config);

void secrets_free(Secrets *secrets);

/* Judges an Authorization header, which may be NULL, in a time that tells nothing about the keys. */
bool secrets_admit(const Secrets *secrets, const char *authorization);

#endif
