/* A template's rows as symbols of the legend, in version 2. */
#ifndef LEVEL_SHEET_H
#define LEVEL_SHEET_H

#include "level/legend.h"
#include "level/shape.h"

/* Boxes and points are in the frame of `tiles`, which for an open template is a tile larger all round than
 * its rows. */
typedef struct Sheet {
    const TemplateSpec *spec;
    int32_t index;
    TileMap tiles; /* with each oneOf at its most blocking, and TILE_DOOR where a door was drawn */
    unsigned char *symbols;
    Point origin; /* of the rows */
    bool has_void, has_choices;
    BitGrid walkable;
    PointList door_tiles;
    SpotList spots;
    Point anchor; /* a tile of the piece of floor that the doorways open on */
} Sheet;

/* Fills in all but the spots and the anchor. False if a character is not in the legend. */
bool sheet_read(const DungeonSpec *spec, int32_t index, const RoomLegend *legend, Job *job, Sheet *out);

/* Refuses a tile by its place in the rows. Returns false. */
bool sheet_refuse_tile(const Sheet *sheet, Point tile, const char *fault, Job *job);

static inline const DrawnSymbol *sheet_symbol(const Sheet *sheet, const RoomLegend *legend, Point tile)
{
    return &legend->symbols.at[sheet->symbols[tile.y * sheet->tiles.width + tile.x]];
}

static inline char tile_of_kind(DrawnKind kind)
{
    static const char tiles[] = {
        [DRAWN_FLOOR] = TILE_FLOOR, [DRAWN_TERRAIN] = TILE_FLOOR, [DRAWN_SOLID] = TILE_SOLID,
        [DRAWN_WALL] = TILE_WALL,   [DRAWN_VOID] = TILE_VOID,     [DRAWN_DOOR] = TILE_DOOR};
    return tiles[kind];
}

#endif
