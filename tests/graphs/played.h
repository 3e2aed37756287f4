/* Lays a version 2 graph out, and checks the reply by walking its tiles and playing it in every order. */
#ifndef GRAPHS_PLAYED_H
#define GRAPHS_PLAYED_H

#include "support/call.h"

/* `fields` are a request's, without braces or seed. Release the reply with json_decref. */
json_t *call_played(Job *job, const char *fields, int32_t seed);

char tile_at(const json_t *dungeon, int32_t x, int32_t y);

/* The tile at one end of a link: `end` is "from" or "to". */
char tile_at_end(const json_t *dungeon, const json_t *link, const char *end);

/* NULL if there is none. */
const json_t *room_named(const json_t *dungeon, const char *name);

int32_t count_rooms_of_type(const json_t *dungeon, const char *type);

static inline bool flag_of(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

#endif
