/* The rows of a handmade room. */
#ifndef LEVEL_DRAWING_H
#define LEVEL_DRAWING_H

#include "level/spec.h"

/* Reads template `index`, with `+` left in place. Refuses a room that is open, in pieces, or has a blind
 * door. */
bool drawing_read(const DungeonSpec *spec, int32_t index, Job *job, TileMap *out, Sides *doors);

/* Refuses a tile of template `index`, by its place in the rows. Returns false. */
bool drawing_refuse_tile(Job *job, const TemplateSpec *room, int32_t index, Point tile, const char *fault);

/* A quarter turn clockwise. */
TileMap drawing_turned(Job *job, const TileMap *drawing);

#endif
