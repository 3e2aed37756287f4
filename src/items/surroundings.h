/* What lies on the tiles of a room's frame that are not its floor. */
#ifndef ITEMS_SURROUNDINGS_H
#define ITEMS_SURROUNDINGS_H

#include "items/space.h"

/* Fills the space's `walls`, and its `by_passage`, which starts empty. */
void find_walls_and_passages(Space *space, const Site *site);

#endif
