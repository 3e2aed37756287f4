/* What the exchanges of all threads have in common. A small request only reads it. */
#ifndef HTTP_SITE_H
#define HTTP_SITE_H

#include "http/api_keys.h"
#include "http/quota.h"
#include "http/shelf.h"

typedef struct {
    const char *cors_origins;
    const ApiKeys *api_keys;
    bool compresses;
    bool presets_only;
    Shelf shelf;
    Quota quota;
} Site;

#endif
