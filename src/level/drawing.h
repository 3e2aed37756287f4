/* The rows of a handmade room. */
#ifndef LEVEL_DRAWING_H
#define LEVEL_DRAWING_H

#include "level/spec.h"

/* Reads template `index`, with `+` left in place. Refuses a room that is open, in pieces, or has a blind
 * door. */
bool drawing_read(const DungeonSpec *spec, int32_t index, Job *job, TileMap *out, Sides *doors);

/* Refuses a tile of template `index`, by its place in the rows. Returns false. */
bool drawing_refuse_tile(Job *job, const TemplateSpec *room, int32_t index, Point tile, const char *fault);

bool drawing_refuse_meeting(Job *job, const TemplateSpec *room, int32_t index, Point door, Point other);

/* Settles a template's `doors`, given the sides on which it has some. Refuses one that has no way in. */
bool drawing_check_doors(const DungeonSpec *spec, int32_t index, Job *job, Sides *doors);

/* Whether a tile, or one of the eight around it, is void. */
bool drawing_touches_void(const TileMap *drawing, Point tile);

/* A quarter turn clockwise. */
TileMap drawing_turned(Job *job, const TileMap *drawing);

#endif
