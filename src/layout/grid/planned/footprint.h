/* The grid cells of a template that spans several. */
#ifndef LAYOUT_GRID_PLANNED_FOOTPRINT_H
#define LAYOUT_GRID_PLANNED_FOOTPRINT_H

#include "level/room_library.h"

typedef struct {
    Point cell;
    Sides doors; /* the outer sides on which it may have one */
} FootprintCell;

/* One orientation of a template. */
typedef struct {
    int32_t template_index, orientation;
    Point size;
    LIST(FootprintCell) cells; /* in reading order */
} Footprint;

typedef LIST(Footprint) FootprintList;

/* Appends each orientation of a template. Refuses cells that are in pieces, or that its drawing does not keep
 * to. */
bool footprints_add(const RoomLibrary *library, int32_t index, Job *job, FootprintList *out);

bool footprint_has(const Footprint *footprint, Point cell);

/* The cell of a drawn room that a spot opens into. */
Point footprint_cell_of(const Footprint *footprint, const Shape *shape, DoorSpot spot);

/* A plain room that fills its cells, which are `cell` tiles large and `gap` apart, with a spot on each outer
 * side. */
Shape footprint_shape(const Footprint *footprint, Point cell, int32_t gap, int32_t door_width, Job *job);

#endif
