#include "http/endpoints.h"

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

static bool has_path(const char *target, const char *path)
{
    while (*path && *path == *target) {
        path++;
        target++;
    }
    return !*path && (!*target || *target == '?');
}

Endpoint endpoint_find(const char *target, const Asset **asset)
{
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
