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
} Glyph;

void define_glyphs(Buffer *out);

void draw_glyph(Buffer *out, Glyph glyph, Point at);

/* A lock or a key, in the colour and with the number that pair the two. */
void draw_numbered_glyph(Buffer *out, Glyph glyph, Point at, int32_t lock);

/* The item's symbol on a footprint of this size whose top left is 0,0: square if it blocks, or else round. */
void draw_item(const Picture *picture, int32_t item, int32_t width, int32_t height);

#endif
