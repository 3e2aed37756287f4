/* From shapes and paths to tiles. */
#ifndef GENERATE_PAINT_H
#define GENERATE_PAINT_H

#include "level/stage.h"

/* Paints shapes and paths, and walls in the paths. Refuses a map beyond LIMIT_TILES. */
Stage paint_tiles;

/* The first part of that: makes the map, and paints the rooms on it. */
Stage paint_rooms;

#endif
