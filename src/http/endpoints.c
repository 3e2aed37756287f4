#include "http/endpoints.h"

#include "http/escapes.h"

#include <strings.h>

static const char *const method_names[METHOD_COUNT] = {"other", "GET", "HEAD", "POST", "OPTIONS"};

Method method_find(const char *name)
{
    for (Method method = METHOD_GET; method < METHOD_COUNT; method++) {
        if (strcmp(name, method_names[method]) == 0) {
            return method;
        }
    }
    return METHOD_OTHER;
}

const char *method_name(Method method)
{
    return method_names[method];
}

static bool is_operation(Endpoint endpoint)
{
    return endpoint < OPERATION_COUNT;
}

const char *endpoint_label(Endpoint endpoint)
{
    static const char *const others[] = {"healthz", "metrics", "static", "unknown"};
    return is_operation(endpoint) ? operation_name((Operation)endpoint) : others[endpoint - OPERATION_COUNT];
}

/* RFC 9112 3.2.2: a target may start with a scheme and a host, which choose nothing here. */
static const char *skip_origin(const char *target)
{
    static const char *const schemes[] = {"http://", "https://"};
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        size_t length = strlen(schemes[i]);
        if (strncasecmp(target, schemes[i], length) == 0) {
            target += length + strcspn(target + length, "/?");
            return *target == '/' ? target : "/";
        }
    }
    return target;
}

/* RFC 3986 6.2.2: an escaped letter is that letter, but an escaped slash parts no segments. */
static bool has_path(const char *target, const char *path)
{
    for (; *path; path++) {
        if (*target == *path) {
            target++;
        } else if (escaped_byte(target) == *path && *path != '/') {
            target += ESCAPE_LENGTH;
        } else {
            return false;
        }
    }
    return !*target || *target == '?';
}

Endpoint endpoint_find(const char *target, const Asset **asset)
{
    if (*target != '/') {
        target = skip_origin(target);
    }
    for (Endpoint endpoint = 0; *target == '/' && endpoint < ENDPOINT_ASSET; endpoint++) {
        if (has_path(target + 1, endpoint_label(endpoint))) {
            return endpoint;
        }
    }
    for (size_t i = 0; i < asset_count; i++) {
        if (has_path(target, assets[i].path)) {
            *asset = &assets[i];
            return ENDPOINT_ASSET;
        }
    }
    return ENDPOINT_UNKNOWN;
}

bool endpoint_takes(Endpoint endpoint, Method method)
{
    switch (method) {
    case METHOD_GET:
    case METHOD_HEAD:
        return endpoint == OPERATION_DUNGEON || endpoint == OPERATION_DECK || !is_operation(endpoint);
    case METHOD_POST:
        return is_operation(endpoint);
    default:
        return method == METHOD_OPTIONS;
    }
}

const char *endpoint_methods(Endpoint endpoint)
{
    if (!endpoint_takes(endpoint, METHOD_GET)) {
        return "POST, OPTIONS";
    }
    return endpoint_takes(endpoint, METHOD_POST) ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool endpoint_needs_key(Endpoint endpoint)
{
    return is_operation(endpoint) || endpoint == ENDPOINT_METRICS;
}
