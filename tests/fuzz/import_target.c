/* The libFuzzer target for room files. It runs in a folder of files to link to, and $FUZZ_FILE names the
 * input. */
#include "fuzz/input.h"
#include "import/import.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int real_stat(const char *path, struct stat *status) __asm__("__real_stat");
int stat_in_folder(const char *path, struct stat *status) __asm__("__wrap_stat");

static bool is_importing;

/* A mutated link must not lead the importer to the machine's other files. libFuzzer calls stat too. */
int stat_in_folder(const char *path, struct stat *status)
{
    errno = ENOENT;
    return is_importing && strchr(path, '/') ? -1 : real_stat(path, status);
}

static int32_t messages;

static void count_message(const char *message)
{
    messages += message[0] != '\0';
}

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "FAULT: expected %s\n", what);
        abort();
    }
}

/* Whether its rooms can make a floor depends on the drawings, but its fields must be the API's. */
static void check_request(Imported imported)
{
    Request request = {.operation = OPERATION_DUNGEON, .body = imported.json, .body_length = imported.length};
    Reply reply = call_request(&request, FUZZ_BUDGET);
    require(!strstr(reply.body, "\"code\":\"malformed_json\"")
                && !strstr(reply.body, "\"code\":\"unknown_field\"")
                && !strstr(reply.body, "\"code\":\"invalid_encoding\""),
            "a request that the service can read");
    reply_free(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_FILE");
    FILE *file = name ? fopen(name, "wb") : NULL;
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
            "FUZZ_FILE to name a file to write");
    require(service_init(), "libsodium to start");
    service_adopt_json_allocator();

    messages = 0;
    is_importing = true;
    Imported imported = import_rooms((StringList){&name, 1}, count_message);
    is_importing = false;
    if (imported.status == IMPORT_DONE) {
        check_request(imported);
    } else {
        require(messages > 0, "a message that says why");
    }
    free(imported.json);
    return 0;
}
