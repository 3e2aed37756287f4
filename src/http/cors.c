#include "http/cors.h"

#include <string.h>
#include <strings.h>

static const char separators[] = ", ";

/* Moves past `length` bytes to the next origin of a list, and returns its length: 0 at the end. */
static size_t next_origin(const char **list, size_t length)
{
    *list += length + strspn(*list + length, separators);
    return strcspn(*list, separators);
}

bool cors_varies(const char *setting)
{
    return strcmp(setting, "*") != 0 && strcmp(setting, "none") != 0;
}

/* Browsers send scheme://host[:port]. With a path or a wildcard, an entry would silently never match. */
bool cors_setting_is_valid(const char *setting)
{
    if (!cors_varies(setting)) {
        return true;
    }
    for (size_t length = 0; (length = next_origin(&setting, length)) > 0;) {
        const char *host = strstr(setting, "://");
        host = host ? host + strlen("://") : setting + length;
        if (host >= setting + length || host + strcspn(host, "/*, ") != setting + length) {
            return false;
        }
    }
    return true;
}

const char *cors_allowed_origin(const char *setting, const char *origin)
{
    if (!cors_varies(setting)) {
        return *setting == '*' ? setting : NULL;
    }
    for (size_t length = 0; origin && (length = next_origin(&setting, length)) > 0;) {
        if (strncasecmp(setting, origin, length) == 0 && !origin[length]) {
            return origin;
        }
    }
    return NULL;
}
