/* Which web pages may read replies. The setting is "*", "none", or origins with commas between. */
#ifndef HTTP_CORS_H
#define HTTP_CORS_H

#include <stdbool.h>

bool cors_setting_is_valid(const char *setting);

/* Whether the answer depends on the request's origin. */
bool cors_varies(const char *setting);

/* The value for Access-Control-Allow-Origin, or NULL for no header. `origin` may be NULL. */
const char *cors_allowed_origin(const char *setting, const char *origin);

#endif
