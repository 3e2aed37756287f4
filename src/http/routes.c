#include "http/routes.h"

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

static bool is_operation(Route route)
{
    return route < OPERATION_COUNT;
}

const char *route_label(Route route)
{
    static const char *const others[] = {"healthz", "metrics", "static", "unknown"};
    return is_operation(route) ? operation_name((Operation)route) : others[route - OPERATION_COUNT];
}

static bool has_path(const char *target, const char *path)
{
    while (*path && *path == *target) {
        path++;
        target++;
    }
    return !*path && (!*target || *target == '?');
}

Route routes_find(const char *target, const Asset **asset)
{
    for (Route route = 0; *target == '/' && route < ROUTE_ASSET; route++) {
        if (has_path(target + 1, route_label(route))) {
            return route;
        }
    }
    for (size_t i = 0; i < asset_count; i++) {
        if (has_path(target, assets[i].path)) {
            *asset = &assets[i];
            return ROUTE_ASSET;
        }
    }
    return ROUTE_UNKNOWN;
}

bool route_takes(Route route, Method method)
{
    switch (method) {
    case METHOD_GET:
    case METHOD_HEAD:
        return route == OPERATION_DUNGEON || route == OPERATION_DECK || !is_operation(route);
    case METHOD_POST:
        return is_operation(route);
    default:
        return method == METHOD_OPTIONS;
    }
}

const char *route_methods(Route route)
{
    if (!route_takes(route, METHOD_GET)) {
        return "POST, OPTIONS";
    }
    return route_takes(route, METHOD_POST) ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool route_needs_key(Route route)
{
    return is_operation(route) || route == ROUTE_METRICS;
}
