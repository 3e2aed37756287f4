/* What keeps a large room from being an empty box: columns, a core to walk around, or rocks in a cave. */
#ifndef LAYOUT_PACKED_PILLARS_H
#define LAYOUT_PACKED_PILLARS_H

#include "layout/packed/packing.h"

/* For rooms that have no template. An aisle as wide as a door is left around each, so no way is blocked. */
void add_pillars(Packing *packing);

#endif
