/* The paths that the daemon serves, and the methods that each takes. */
#ifndef HTTP_ENDPOINTS_H
#define HTTP_ENDPOINTS_H

#include "playground/assets.h"
#include "presets/preset_set.h"

typedef enum { METHOD_OTHER, METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_OPTIONS, METHOD_COUNT } Method;

/* An endpoint is an Operation, or one of these. */
typedef int32_t Endpoint;
enum {
    ENDPOINT_HEALTH = OPERATION_COUNT,
    ENDPOINT_METRICS,
    ENDPOINT_PRESET_LIST,
    ENDPOINT_PRESET,
    ENDPOINT_ASSET,
    ENDPOINT_UNKNOWN,
    ENDPOINT_COUNT
};

Method method_find(const char *name);
const char *method_name(Method method);

/* What a path names within its endpoint. */
typedef union {
    const Asset *asset;
    char preset[LIMIT_PRESET_NAME_BYTES + 1]; /* any bytes; "" if no preset could have the name */
} Resource;

/* `target` is the path and query as they were sent. */
Endpoint endpoint_find(const char *target, Resource *resource);

/* One of a fixed set of words, so it is safe in metrics and logs. */
const char *endpoint_label(Endpoint endpoint);

bool endpoint_takes(Endpoint endpoint, Method method);

/* The value of an Allow header. */
const char *endpoint_methods(Endpoint endpoint);

/* The playground has to load before its user can type a key. */
bool endpoint_needs_key(Endpoint endpoint);

#endif
