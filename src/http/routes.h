/* The paths that the daemon serves, and the methods that each takes. */
#ifndef HTTP_ROUTES_H
#define HTTP_ROUTES_H

#include "playground/assets.h"
#include "service/service.h"

typedef enum { METHOD_OTHER, METHOD_GET, METHOD_HEAD, METHOD_POST, METHOD_OPTIONS, METHOD_COUNT } Method;

/* A route is an Operation, or one of these. */
typedef int32_t Route;
enum { ROUTE_HEALTH = OPERATION_COUNT, ROUTE_METRICS, ROUTE_ASSET, ROUTE_UNKNOWN, ROUTE_COUNT };

Method method_find(const char *name);
const char *method_name(Method method);

/* `target` is the path and query as they were sent. Sets `asset` for ROUTE_ASSET. */
Route routes_find(const char *target, const Asset **asset);

/* One of a fixed set of words, so it is safe in metrics and logs. */
const char *route_label(Route route);

bool route_takes(Route route, Method method);

/* The value of an Allow header. */
const char *route_methods(Route route);

/* The playground has to load before its user can type a key. */
bool route_needs_key(Route route);

#endif
