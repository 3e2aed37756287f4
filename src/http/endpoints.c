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
    static const char *const others[] = {"healthz", "metrics", "presets", "preset", "static", "unknown"};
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

/*
 * What follows `path` in the target, or NULL if it starts otherwise. RFC 3986 6.2.2: an escaped letter is
 * that letter, but an escaped slash parts no segments.
 */
static const char *skip_path(const char *target, const char *path)
{
    for (; *path; path++) {
        if (*target == *path) {
            target++;
        } else if (escaped_byte(target) == *path && *path != '/') {
            target += ESCAPE_LENGTH;
        } else {
            return NULL;
        }
    }
    return target;
}

static bool is_end_of_path(const char *target)
{
    return !*target || *target == '?';
}

static bool has_path(const char *target, const char *path)
{
    const char *rest = skip_path(target, path);
    return rest && is_end_of_path(rest);
}

/* The name is only ever looked up among the presets that were read, and never becomes a file's path. */
static void read_preset_name(const char *text, char name[LIMIT_PRESET_NAME_BYTES + 1])
{
    size_t length = 0;
    while (!is_end_of_path(text)) {
        int byte = escaped_byte(text);
        if (byte == '\0' || length == LIMIT_PRESET_NAME_BYTES) {
            length = 0;
            break;
        }
        name[length++] = (char)(byte == NO_ESCAPE ? *text : byte);
        text += byte == NO_ESCAPE ? 1 : ESCAPE_LENGTH;
    }
    name[length] = '\0';
}

Endpoint endpoint_find(const char *target, Resource *resource)
{
    if (*target != '/') {
        target = skip_origin(target);
    }
    const char *name = skip_path(target, "/presets/");
    if (name && !has_path(name, "dungeond-tiles.png")) {
        read_preset_name(name, resource->preset);
        return ENDPOINT_PRESET;
    }
    /* A Tiled map names its tileset relative to itself. */
    target = name ? name - 1 : target;
    for (Endpoint endpoint = 0; *target == '/' && endpoint < ENDPOINT_PRESET; endpoint++) {
        if (has_path(target + 1, endpoint_label(endpoint))) {
            return endpoint;
        }
    }
    for (size_t i = 0; i < asset_count; i++) {
        if (has_path(target, assets[i].path)) {
            resource->asset = &assets[i];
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
    return is_operation(endpoint) || endpoint == ENDPOINT_METRICS || endpoint == ENDPOINT_PRESET_LIST
           || endpoint == ENDPOINT_PRESET;
}
