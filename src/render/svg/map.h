/* The map itself. */
#ifndef RENDER_SVG_MAP_H
#define RENDER_SVG_MAP_H

#include "render/svg/picture.h"

/* Needs the glyphs to be defined. */
void draw_map(const Picture *picture);

#endif
