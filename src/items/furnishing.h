/* The items of a floor, once they are placed. */
#ifndef ITEMS_FURNISHING_H
#define ITEMS_FURNISHING_H

#include "items/rules.h"

typedef struct {
    int32_t item;
    int32_t room, link; /* both NONE for an item of the whole floor, and otherwise one */
    int32_t missing;
} Shortfall;

typedef struct {
    ItemList items;
    LIST(Placement) placements; /* item by item, in the order of the list */
    LIST(Shortfall) unplaced;
    bool tells_rotation, tells_link; /* whether a reply has these fields */
} Furnishing;

#endif
