/* The rooms from the entrance to the boss. They come first, so the boss's depth and the gates are certain. */
#ifndef LAYOUT_PACKED_MAIN_WAY_H
#define LAYOUT_PACKED_MAIN_WAY_H

#include "layout/packed/packing.h"

/* `stairs` is a tile of the canvas that the entrance's floor must have, or NULL. False if space runs out. */
bool pack_main_way(Packing *packing, const Point *stairs);

#endif
