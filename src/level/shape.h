/* The tiles of a room before it has a place: a plain room, a turned template or a cave. */
#ifndef LEVEL_SHAPE_H
#define LEVEL_SHAPE_H

#include "level/spec.h"

/*
 * A place for a doorway: a box of wall, `width` along its side and `depth` thick. Floor is behind at least
 * one of its tiles, and only void between it and the shape's edge. `tile` is the top or left end of its
 * outermost row.
 */
typedef struct {
    Point tile;
    Side side;
    int32_t width, depth;
} DoorSpot;

typedef LIST(DoorSpot) SpotList;

/* All coordinates are from the top left tile, walls included. */
typedef struct {
    const TemplateSpec *source; /* NULL for a room that no template describes */
    int32_t rotation;           /* clockwise, in degrees */
    bool mirrored;              /* before it was turned */
    TileMap tiles; /* floor, solid, wall and void only; no floor touches void, even at a corner */
    bool has_void;
    bool is_rectangle;    /* bare, with a spot at every place on the sides in `doors` */
    Point drawing_origin; /* where the template's rows start; an open template has a wall outside them */
    const unsigned char *symbols; /* by tile: an index into the legend, or 0. NULL if nothing was drawn */
    MarkerList markers;
    BitGrid floor;       /* all that can be walked, in one piece */
    BitGrid plain_floor; /* the part of it that is neither terrain nor marked */
    Box floor_box;
    Point center;   /* the floor tile nearest the middle of floor_box */
    Sides doors;    /* after turning */
    SpotList spots; /* on the sides in `doors`, clockwise along the outline; spots may be neighbours */
} Shape;

typedef LIST(Shape) ShapeList;

/* The tiles that a doorway opens, in the shape's frame. */
static inline Box spot_box(DoorSpot spot)
{
    Point inner = point_moved(spot.tile, spot.side, 1 - spot.depth);
    return run_box(spot.tile, point_moved(inner, side_along(spot.side), spot.width - 1));
}

static inline DoorSpot spot_from_box(Box box, Side side)
{
    Point tile = {box.x + (side == EAST ? box.width - 1 : 0), box.y + (side == SOUTH ? box.height - 1 : 0)};
    return side_is_vertical(side) ? (DoorSpot){tile, side, box.width, box.height}
                                  : (DoorSpot){tile, side, box.height, box.width};
}

static inline Sides spots_sides(SpotList spots)
{
    Sides sides = 0;
    for (int32_t i = 0; i < spots.count; i++) {
        sides |= side_bit(spots.at[i].side);
    }
    return sides;
}

static inline bool is_handmade(const Shape *shape)
{
    return shape->source && shape->source->rows.count > 0;
}

/* Where a tile of a shape is in its template's rows. */
Point shape_tile_as_drawn(const Shape *shape, Point tile);

/* A rectangle of floor with a door spot on every wall tile of the sides in `doors`, corners excepted. */
Shape shape_plain(Job *job, int32_t width, int32_t height, Sides doors);

/* Sets the floor's box and centre, and takes all of it to be plain. */
void shape_finish_floor(Shape *shape);

/* Walls in a floor that is one piece and has an empty border. The shape has no door spots. */
Shape shape_from_floor(Job *job, BitGrid floor);

/*
 * One shape for each template and each turn that it allows, in that order. With no templates in the request,
 * `out` is empty. False if a drawing is refused.
 */
bool shapes_from_templates(const DungeonSpec *spec, Job *job, ShapeList *out);

#endif
