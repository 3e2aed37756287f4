/* Finds the knots and stretches near a place, until they next move. */
#ifndef LAYOUT_GRAPH_SPREAD_NEARBY_H
#define LAYOUT_GRAPH_SPREAD_NEARBY_H

#include "layout/graph/spread/web.h"

typedef struct {
    Box box;
    int32_t index;
} NearbyEntry;

/*
 * Entries in the order of the cells that hold their top left corners, row by row. Cells are twice as tall as
 * they are wide, since a search pays for each row. Entries that were added later follow, in no order.
 */
typedef struct {
    NearbyEntry *entries;
    int32_t count;
    int32_t *first; /* for each cell, and for those that were added */
    Point corner;
    int32_t shift, columns, rows;
    Point largest;
    IntList found;
} NearbyTable;

typedef struct {
    Web *web;
    NearbyTable knots, stretches;
} Nearby;

Nearby nearby_new(Web *web);

/* Takes in the room that the web has just grown, and its rope. */
void nearby_add_room(Nearby *nearby);

/* Makes each table's `found` what reaches to within `radius` of a point. */
void nearby_look(Nearby *nearby, Point at, int32_t radius);

/* How far a knot pushes others. */
static inline int32_t knot_reach(const Web *web, const Knot *knot)
{
    return max32(knot->halo, max32(knot->half.x, knot->half.y) + web->gap);
}

#endif
