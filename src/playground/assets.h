/* Files that are built into the daemon: the playground, the tileset, and the API's two descriptions. */
#ifndef PLAYGROUND_ASSETS_H
#define PLAYGROUND_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path; /* such as "/" or "/openapi.json" */
    const char *content_type;
    const unsigned char *bytes;
    size_t length;
} Asset;

extern const Asset assets[];
extern const size_t asset_count;

#endif
