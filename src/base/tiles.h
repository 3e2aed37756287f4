/* A map of tiles in the legend of the API. */
#ifndef BASE_TILES_H
#define BASE_TILES_H

#include "base/geometry.h"

enum {
    TILE_VOID = ' ',
    TILE_WALL = '#',
    TILE_FLOOR = '.',
    TILE_CORRIDOR = ',',
    TILE_DOOR = '+',
    TILE_SECRET_DOOR = 'S',
    TILE_LOCKED_DOOR = 'L',
};

typedef struct {
    int32_t width, height;
    char *at; /* row by row, with nothing between rows */
} TileMap;

static inline char *tile_row(const TileMap *map, int32_t y)
{
    return map->at + (size_t)y * (size_t)map->width;
}

/* Void outside the map. */
static inline int tile_at(const TileMap *map, Point point)
{
    bool inside = (uint32_t)point.x < (uint32_t)map->width && (uint32_t)point.y < (uint32_t)map->height;
    return inside ? tile_row(map, point.y)[point.x] : TILE_VOID;
}

#endif
