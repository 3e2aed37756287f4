/* Finds the knots and stretches near a place, until they next move. */
#ifndef LAYOUT_GRAPH_SPREAD_NEARBY_H
#define LAYOUT_GRAPH_SPREAD_NEARBY_H

#include "layout/graph/spread/web.h"

typedef struct {
    Box box;
    int32_t index, next;
} NearbyEntry;

/* Square cells of the plane, wrapped onto a table. An entry is in the cell of its box's top left corner. */
typedef struct {
    int32_t *cells;
    NearbyEntry *entries;
    int32_t count, side;
    Point largest;
    IntList found;
} NearbyTable;

typedef struct {
    Web *web;
    NearbyTable knots, stretches;
} Nearby;

/* It has all of the web's stretches, and none of its knots. */
Nearby nearby_new(Web *web);

void nearby_add_knot(Nearby *nearby, int32_t knot);
void nearby_add_stretch(Nearby *nearby, int32_t stretch);

/* Makes each table's `found` what reaches to within `radius` of a point. */
void nearby_look(Nearby *nearby, Point at, int32_t radius);

/* How far a knot pushes others. */
static inline int32_t knot_reach(const Web *web, const Knot *knot)
{
    return max32(knot->halo, max32(knot->half.x, knot->half.y) + web->gap);
}

#endif
