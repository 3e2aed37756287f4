/* The daemon's settings, from flags and DUNGEOND_* variables. */
#ifndef DAEMON_CONFIG_H
#define DAEMON_CONFIG_H

#include "base/job.h"

typedef struct {
    const char *bind;
    int32_t port;
    int32_t threads;
    int32_t queue;
    int32_t max_connections;
    int32_t buffer_mib;
    int32_t timeout_seconds;
    int32_t drain_seconds;
    const char *cors_origins;
    const char *api_keys_file; /* the three files are NULL when not given */
    const char *tls_cert_file;
    const char *tls_key_file;
    const char *presets_folder; /* or NULL */
    bool presets_only;
    bool compress;
    bool access_log;
    bool health_check;
    bool help;
    bool version;
} Config;

/* A flag wins over its variable. False, after one line on standard error, if either is wrong. */
bool config_read(Config *config, int argc, char **argv);

void config_print_help(void);

#endif
