/* What the daemon reads from files when it starts: API keys, and the TLS certificate with its key. */
#ifndef DAEMON_CREDENTIALS_H
#define DAEMON_CREDENTIALS_H

#include "daemon/config.h"
#include "http/api_keys.h"

typedef struct {
    ApiKeys api_keys;
    char *tls_cert, *tls_key; /* PEM, or NULL */
} Credentials;

/* Complains if it fails. Call credentials_free either way. */
bool credentials_load(Credentials *credentials, const Config *config);

void credentials_free(Credentials *credentials);

#endif
