/* What lies on the tiles of a room's frame that are not its floor. */
#ifndef ITEMS_SURROUNDINGS_H
#define ITEMS_SURROUNDINGS_H

#include "items/site.h"

/* Both are laid out as the floor's words. `by_passage` starts empty, and gets the tiles beside a way out. */
void find_walls_and_passages(const Site *site, const SiteRoom *room, uint64_t *walls, uint64_t *by_passage);

#endif
