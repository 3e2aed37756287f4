/* The rooms off the main way. */
#ifndef LAYOUT_PACKED_SIDE_ROOMS_H
#define LAYOUT_PACKED_SIDE_ROOMS_H

#include "layout/packed/cycles.h"

/* False if space runs out. With `cycles_first`, it closes cycles as it goes. */
bool pack_side_rooms(Packing *packing, Cycles *cycles);

#endif
