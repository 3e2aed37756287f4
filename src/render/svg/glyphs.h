/* The small drawings that the map and its legend share. Each is centred on a point of the picture. */
#ifndef RENDER_SVG_GLYPHS_H
#define RENDER_SVG_GLYPHS_H

#include "render/svg/picture.h"

typedef enum {
    GLYPH_DOOR, /* in a wall that runs from left to right */
    GLYPH_UPRIGHT_DOOR,
    GLYPH_SECRET_DOOR,
    GLYPH_ENTRANCE,
    GLYPH_BOSS,
    GLYPH_LOCK,
    GLYPH_KEY,
    GLYPH_EXIT, /* this and the rest are defined from version 2 on */
    GLYPH_ONE_WAY,
    GLYPH_SHORTCUT,
    GLYPH_WARP,
    GLYPH_MARKER,
} Glyph;

void define_glyphs(Buffer *out, int32_t version);

void draw_glyph(Buffer *out, Glyph glyph, Point at);

/* An arrow, pointing this way. */
void draw_turned_glyph(Buffer *out, Glyph glyph, Point at, Side heading);

/* A lock or a key, in the colour and with the number that pair the two. Or an end of a warp. */
void draw_numbered_glyph(Buffer *out, Glyph glyph, Point at, int32_t lock);

/* The item's symbol on a footprint of this size whose top left is 0,0: square if it blocks, or else round. */
void draw_item(const Picture *picture, int32_t item, int32_t width, int32_t height);

/* A line along the side of such a footprint that is its back. */
void draw_item_back(Buffer *out, int32_t width, int32_t height, Side back);

#endif
