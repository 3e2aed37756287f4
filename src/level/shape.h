/* The tiles of a room before it has a place: a plain room, a turned template or a cave. */
#ifndef LEVEL_SHAPE_H
#define LEVEL_SHAPE_H

#include "level/spec.h"

/* A wall tile that may become a door: floor is behind it, and only void between it and the shape's edge. */
typedef struct {
    Point tile;
    Side side;
} DoorSpot;

/* All coordinates are from the top left tile, walls included. */
typedef struct {
    const TemplateSpec *source; /* NULL for a room that no template describes */
    int32_t rotation;           /* clockwise, in degrees */
    TileMap tiles;              /* floor, wall and void only; walls enclose the floor, corners too */
    bool has_void;
    BitGrid floor;
    Box floor_box;
    Point center;         /* the floor tile nearest the middle of floor_box */
    Sides doors;          /* after turning */
    LIST(DoorSpot) spots; /* on the sides in `doors`, clockwise along the outline; spots may be neighbours */
} Shape;

typedef LIST(Shape) ShapeList;

static inline bool is_handmade(const Shape *shape)
{
    return shape->source && shape->source->rows.count > 0;
}

/* Where a tile of a shape is in its template's rows. */
Point shape_tile_as_drawn(const Shape *shape, Point tile);

/* A rectangle of floor with a door spot on every wall tile of the sides in `doors`, corners excepted. */
Shape shape_plain(Job *job, int32_t width, int32_t height, Sides doors);

/* Walls in a floor that is one piece and has an empty border. The shape has no door spots. */
Shape shape_from_floor(Job *job, BitGrid floor);

/*
 * One shape for each template and each turn that it allows, in that order. With no templates in the request,
 * `out` is empty. False if a drawing is refused.
 */
bool shapes_from_templates(const DungeonSpec *spec, Job *job, ShapeList *out);

#endif
