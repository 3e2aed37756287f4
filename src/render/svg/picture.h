/*
 * What the parts of the SVG share. The map's top left corner is at 0,0 of the picture. All styling is in
 * attributes, so the picture can be put inline in a page whose policy forbids inline styles.
 */
#ifndef RENDER_SVG_PICTURE_H
#define RENDER_SVG_PICTURE_H

#include "base/buffer.h"
#include "render/census.h"

/* Units of the picture for each tile. */
enum { TILE = 16, HALF_TILE = TILE / 2 };

#define COLOR_BACKGROUND "#14161f"
#define COLOR_INK "#1d2030"
#define COLOR_WALL "#3b4259"
#define COLOR_FLOOR "#ddd5c0"
#define COLOR_CORRIDOR "#a9a391"
#define COLOR_DOOR "#e39a4c"
#define COLOR_SECRET "#6b46c1"
#define COLOR_WARP "#7df0ff"
#define COLOR_TEXT "#e6e3da"
#define COLOR_FAINT_TEXT "#959bb0"

typedef struct {
    const char *name;
    const char *color;
    int32_t rooms;
} RoomType;

typedef struct {
    const DungeonSpec *spec;
    const Dungeon *dungeon;
    Census census;
    LIST(RoomType) types;
    int32_t *type_of_room;
    Job *job;
    Buffer *out;
} Picture;

Picture picture_new(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out);

const char *lock_color(int32_t lock);
const char *item_color(int32_t item);

static inline Point tile_middle(Point tile)
{
    return (Point){tile.x * TILE + HALF_TILE, tile.y * TILE + HALF_TILE};
}

/* The width of text in the picture's fixed-width font. */
static inline int32_t text_width(int32_t columns, int32_t font_size)
{
    return (columns * font_size * 61 + 99) / 100;
}

/* Writes any user's text as the content of an element. */
void write_xml_text(Buffer *out, const char *text);

#endif
