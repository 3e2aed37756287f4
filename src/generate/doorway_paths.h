/* A narrow link's way through a wide doorway, as the painted tiles allow it. */
#ifndef GENERATE_DOORWAY_PATHS_H
#define GENERATE_DOORWAY_PATHS_H

#include "level/dungeon.h"

/* Cuts the corners that a walker would cut, so that the link's length is that of its shortest walk. */
void shorten_doorway_paths(const TileMap *map, Link *link, Job *job);

#endif
