/*
 * libdungeond: the daemon's operations as a function call, with the same bytes in and out.
 *
 * Build with `pkg-config --cflags --libs dungeond`. There is nothing to set up, and any number of threads may
 * call at once.
 */
#ifndef DUNGEOND_H
#define DUNGEOND_H

#include <stddef.h>

#ifdef __GNUC__
#define DUNGEOND_EXPORT __attribute__((visibility("default")))
#else
#define DUNGEOND_EXPORT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Answers one request, and returns its HTTP status: 200, or an error with a JSON problem as the reply.
 *
 * operation     a route without its leading slash: "dungeon", "placements", "loot", "deck", "deck/replay"
 *               or "graph/validate"
 * format        NULL or "json"; for a dungeon also "text", "svg" or "tiled"
 * request       `request_length` bytes of UTF-8 JSON; NULL or no bytes stand for {}
 * reply         always receives a NUL-terminated string, to be released with dungeond_free
 * reply_length  receives its length without the NUL; may be NULL
 */
DUNGEOND_EXPORT int dungeond_call(const char *operation, const char *format, const char *request,
                                  size_t request_length, char **reply, size_t *reply_length);

/* Releases a reply. NULL is allowed. */
DUNGEOND_EXPORT void dungeond_free(char *reply);

#ifdef __cplusplus
}
#endif

#endif
