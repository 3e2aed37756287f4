/* The rows of a handmade room. */
#ifndef DUNGEON_DRAWING_H
#define DUNGEON_DRAWING_H

#include "dungeon/spec.h"

/* Reads template `index`, with `+` left in place. Refuses a room that is open, in pieces, or has a blind
 * door. */
bool drawing_read(const DungeonSpec *spec, int32_t index, Job *job, TileMap *out, Sides *doors);

/* A quarter turn clockwise. */
TileMap drawing_turned(Job *job, const TileMap *drawing);

#endif
