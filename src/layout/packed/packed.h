/* The packed layout: rooms of any size, fitted against each other off any grid. docs/packed.md has the
 * method. */
#ifndef LAYOUT_PACKED_PACKED_H
#define LAYOUT_PACKED_PACKED_H

#include "level/stage.h"

/* Rehearses the request with a fixed seed. That alone decides whether it is met. */
Preparation prepare_packed;

/*
 * Makes the rooms, links, locks, keys and marks.
 *
 * For a run's stairs: if the request gives both mapWidth and mapHeight, and Dungeon.entrance.tile is not {0,
 * 0} at the start, the entrance is on that tile. Only then can a seed fail, with ERROR_SEARCH_EXHAUSTED: no
 * entrance room has floor that near the map's edge, or the map is so full that the rooms fit only some other
 * way.
 */
Stage pack_floor;

#endif
