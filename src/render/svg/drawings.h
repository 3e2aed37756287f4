/* What a legend puts in a room: solid tiles, terrain and markers. */
#ifndef RENDER_SVG_DRAWINGS_H
#define RENDER_SVG_DRAWINGS_H

#include "render/svg/picture.h"

/* Terrain tints the floor under it, so this comes after the floors. */
void draw_grounds(const Picture *picture);
void draw_markers(const Picture *picture);

/* The attributes that paint a ground. */
const char *ground_paint(const Picture *picture, int32_t ground);

/* `marker` is an index into the census's markers. */
void draw_marker(Buffer *out, int32_t marker, Point at);

#endif
