/* Finds the rooms near a place, in time that does not grow with the floor. */
#ifndef LAYOUT_PACKED_NEIGHBOURS_H
#define LAYOUT_PACKED_NEIGHBOURS_H

#include "layout/packed/packing.h"

typedef struct {
    int32_t room, next;
} Resident;

typedef struct {
    const Packing *packing;
    int32_t cell_side, columns, rows;
    int32_t *first; /* by cell: an index into `residents`, or NONE */
    LIST(Resident) residents;
    int32_t *found;
} Neighbours;

/* Starts with the rooms that are there. */
Neighbours neighbours_new(const Packing *packing);

void neighbours_add(Neighbours *index, int32_t room);

/* The rooms whose floor's box is within `reach` steps of a box. The list holds until the next call. */
IntList neighbours_near(const Neighbours *index, Box box, int32_t reach);

/* The steps across what lies between two boxes. */
static inline int32_t gap_between(Box a, Box b)
{
    Point gaps = box_gaps(a, b);
    return max32(gaps.x, 0) + max32(gaps.y, 0);
}

#endif
