/* A map of tiles in the legend of the API. */
#ifndef BASE_TILES_H
#define BASE_TILES_H

#include "base/bitgrid.h"

enum {
    TILE_VOID = ' ',
    TILE_WALL = '#',
    TILE_FLOOR = '.',
    TILE_SOLID = '%',
    TILE_CORRIDOR = ',',
    TILE_DOOR = '+',
    TILE_SECRET_DOOR = 'S',
    TILE_LOCKED_DOOR = 'L',
};

enum { TRAIT_WALL = 1, TRAIT_WALKABLE = 2, TRAIT_PASSAGE = 4, TRAIT_DOOR = 8 };

static inline int tile_traits(int tile)
{
    enum { PASSAGE = TRAIT_WALKABLE | TRAIT_PASSAGE, DOOR = PASSAGE | TRAIT_DOOR };
    static const unsigned char traits[256] = {
        [TILE_WALL] = TRAIT_WALL, [TILE_FLOOR] = TRAIT_WALKABLE, [TILE_CORRIDOR] = PASSAGE,
        [TILE_DOOR] = DOOR,       [TILE_SECRET_DOOR] = DOOR,     [TILE_LOCKED_DOOR] = DOOR,
    };
    return traits[(unsigned char)tile];
}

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

TileMap tiles_new(Job *job, int32_t width, int32_t height, char fill);

/* Pads short rows with void. False if a tile is not in `legend`; `stranger` is then the first such. */
bool tiles_from_rows(Job *job, StringList rows, const char *legend, TileMap *out, Point *stranger);

/* Turns the void around a tile, corners too, into wall. Those tiles must be on the map. */
void tiles_wall_in(TileMap *map, Point tile);

typedef LIST(Point) PointList;

/* Yields the pieces of floor one by one, in the reading order of their first tiles. */
typedef struct {
    BitGrid unseen; /* one tile larger on every side than the map */
    int32_t word;
    Point *queue;
} FloorPieces;

FloorPieces floor_pieces(Job *job, const TileMap *map);

/* False if no piece is left. The tiles stay valid until the next call. */
bool floor_pieces_next(FloorPieces *pieces, PointList *piece);

#endif
