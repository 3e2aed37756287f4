/*
 * The tiles of a map that are taken. A room takes all but its outermost walls, and a link takes what can be
 * walked. What two of them take never touches, even at a corner, so there is always a wall between, which
 * they may share.
 */
#ifndef LAYOUT_PACKED_OCCUPANCY_H
#define LAYOUT_PACKED_OCCUPANCY_H

#include "level/shape.h"

/* Free tiles around the map, so that a test near its edge needs no clipping. */
enum { OCCUPANCY_PADDING = 4 };

typedef struct {
    Point size;
    BitGrid taken;
} Occupancy;

Occupancy occupancy_new(Job *job, Point size);

static inline bool occupancy_contains(const Occupancy *map, Box box)
{
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= map->size.x && box.y + box.height <= map->size.y;
}

/* The box must lie within the padding. */
static inline bool occupancy_is_free(const Occupancy *map, Box box)
{
    box.x += OCCUPANCY_PADDING;
    int32_t stride = map->taken.stride;
    const uint64_t *top = map->taken.words + (ptrdiff_t)(box.y + OCCUPANCY_PADDING) * stride;
    for (int32_t column = box.x >> 6; column * 64 < box.x + box.width; column++) {
        uint64_t rows = 0;
        for (int32_t y = 0; y < box.height; y++) {
            rows |= top[y * stride + column];
        }
        if (rows & bitgrid_span(box, column)) {
            return false;
        }
    }
    return true;
}

/* Whether a box could be taken: it has a wall's room to the map's edge, and `margin` tiles to all else. */
static inline bool occupancy_admits(const Occupancy *map, Box box, int32_t margin)
{
    return occupancy_contains(map, box_grown(box, 1)) && occupancy_is_free(map, box_grown(box, margin));
}

void occupancy_set_box(Occupancy *map, Box box, bool taken);

/* The tiles that a room of this shape takes, in the shape's frame. */
BitGrid shape_footprint(Job *job, const Shape *shape);

bool occupancy_admits_footprint(const Occupancy *map, const BitGrid *footprint, Point origin);

void occupancy_set_footprint(Occupancy *map, const BitGrid *footprint, Point origin, bool taken);

#endif
