/* The first room of a packed floor. */
#ifndef LAYOUT_PACKED_ENTRANCE_H
#define LAYOUT_PACKED_ENTRANCE_H

#include "layout/packed/packing.h"

/* Puts it near `start`, or with its floor on `stairs` if that is not NULL. False if no room fits. */
bool place_entrance(Packing *packing, Point start, const Point *stairs);

#endif
