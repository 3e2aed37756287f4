/* Secret rooms, in the space that the others have left. */
#ifndef LAYOUT_PACKED_HIDDEN_ROOMS_H
#define LAYOUT_PACKED_HIDDEN_ROOMS_H

#include "layout/packed/neighbours.h"

enum { MOST_SECRET_DOORS = 4 }; /* of one room */

/* The links must have their locks. False if space runs out. */
bool pack_secret_rooms(Packing *packing, Neighbours *neighbours);

#endif
