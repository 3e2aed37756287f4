/* From version 2's shapes and passages to tiles. */
#ifndef GENERATE_PAINT_PASSAGES_H
#define GENERATE_PAINT_PASSAGES_H

#include "level/stage.h"

/*
 * Paints shapes, symbols, doorways and corridors, and walls in the last two. A corridor takes only void: it
 * leaves a wall in its way as it is, unless its link is secret. A lock goes on the whole doorway of the
 * shallower room, or on the other if the link is secret too. With a legend, Dungeon.legend must be set.
 * Refuses a map beyond LIMIT_TILES.
 */
Stage paint_passages;

#endif
