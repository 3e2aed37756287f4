/* A game that knows only the first release's header. It prints the reply to one call. */
#include "release/1.0.0/dungeond.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: old_program OPERATION FORMAT REQUEST\n", stderr);
        return EXIT_FAILURE;
    }
    char *reply = NULL;
    size_t length = 0;
    int status = dungeond_call(argv[1], argv[2], argv[3], strlen(argv[3]), &reply, &length);
    size_t written = fwrite(reply, 1, length, stdout);
    dungeond_free(reply);
    return status == 200 && written == length ? EXIT_SUCCESS : EXIT_FAILURE;
}
