/* The order in which the search places rooms: from the middle outwards, and each block face by face. */
#ifndef LAYOUT_GRAPH_SEARCH_ORDER_H
#define LAYOUT_GRAPH_SEARCH_ORDER_H

#include "layout/graph/floorplan.h"

/* An ear is a chain of new rooms that closes a face, with the face on its left. */
typedef struct {
    int32_t rank;         /* the room's place in the order */
    Arc anchor;           /* to the earlier room that it is put beside; {NONE, NONE} for the first room */
    int32_t ear_end;      /* the earlier room that its ear leads to, or NONE if it is in no ear */
    int32_t links_to_end; /* along the ear, from the anchor */
    int32_t load;         /* roughly, the rooms that must move if it does */
} PlacingTurn;

typedef struct {
    IntList rooms;
    PlacingTurn *turns; /* for each room */
} PlacingOrder;

PlacingOrder order_rooms(const GraphConstraints *constraints);

#endif
