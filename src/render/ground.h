/* The tiles of a room that are neither plain floor nor wall. */
#ifndef RENDER_GROUND_H
#define RENDER_GROUND_H

#include "level/dungeon.h"

/* A ground is the index of a solid or terrain symbol in the legend, or this: floor that nobody can reach. */
enum { GROUND_ENCLOSED = UINT8_MAX + 1, GROUND_COUNT };

/* Whether any tile of the room may have a ground. */
static inline bool may_have_ground(const Room *room)
{
    return is_handmade(room->shape);
}

/* NONE for any other tile. The point is in the frame of the room's shape, and may lie outside it. */
static inline int32_t ground_at(const Dungeon *dungeon, const Room *room, Point point)
{
    const Shape *shape = room->shape;
    int tile = tile_at(&shape->tiles, point);
    if (tile != TILE_SOLID && tile != TILE_FLOOR) {
        return NONE;
    }
    if (dungeon->legend && shape->symbols) {
        int32_t symbol = shape->symbols[point.y * shape->tiles.width + point.x];
        if (dungeon->legend->symbols.at[symbol].kind == (tile == TILE_SOLID ? DRAWN_SOLID : DRAWN_TERRAIN)) {
            return symbol;
        }
    }
    return tile == TILE_SOLID ? GROUND_ENCLOSED : NONE;
}

static inline bool is_terrain(const Dungeon *dungeon, int32_t ground)
{
    return ground != NONE && ground != GROUND_ENCLOSED
           && dungeon->legend->symbols.at[ground].kind == DRAWN_TERRAIN;
}

#endif
