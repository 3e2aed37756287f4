/* The libFuzzer target for a request's head: each input is tried as a URL and as an Accept-Encoding header.
 */
#include "http/endpoints.h"
#include "http/gzip.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

const Asset assets[] = {{"/", "text/plain", (const unsigned char *)"", 0}};
const size_t asset_count = COUNT_OF(assets);

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "FAULT: expected %s\n", what);
        abort();
    }
}

static void try_url(const char *text)
{
    static const char start[] = "/presets/";
    Resource resource = {0};
    if (endpoint_find(text, &resource) != ENDPOINT_PRESET) {
        return;
    }
    require(memchr(resource.preset, '\0', sizeof resource.preset), "a name that ends within its limit");
    size_t length = strcspn(text, "?");
    if (*text == '/' && !memchr(text, '%', length) && *resource.preset) {
        require(length == strlen(start) + strlen(resource.preset)
                    && memcmp(text + strlen(start), resource.preset, strlen(resource.preset)) == 0,
                "the name as it was sent");
    }
}

static void try_codings(const char *text)
{
    Codings codings = {0};
    codings_read(&codings, text);
    require(!codings_prefer_gzip(codings) || strpbrk(text, "zZ*"), "no gzip for a client that names none");
    codings_read(&codings, "gzip;q=0");
    require(!codings_prefer_gzip(codings), "no gzip for a client that refuses it");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup(size ? (const char *)data : "", size);
    require(text, "memory");
    try_url(text);
    try_codings(text);
    free(text);
    return 0;
}
