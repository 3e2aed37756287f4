#include "daemon/health_check.h"
#include "daemon/server.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

int main(int argc, char **argv)
{
    Config config;
    if (!config_read(&config, argc, argv)) {
        return EXIT_USAGE;
    }
    if (config.help) {
        config_print_help();
        return EXIT_SUCCESS;
    }
    if (config.version) {
        puts("dungeond " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    bool succeeded = config.health_check ? health_check(&config) : server_run(&config);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
