/* Doors, and the rules of crossing them: locks and their keys, directions and warps. */
#ifndef RENDER_SVG_DOORS_H
#define RENDER_SVG_DOORS_H

#include "render/svg/picture.h"

void draw_doors(const Picture *picture);

/* Dotted arcs: from a key to its lock, where each is the only one of its type, and along each warp. */
void draw_trails(const Picture *picture);

/* The locks, arrows and warp ends. They are larger than a tile, and go on top. */
void draw_link_signs(const Picture *picture);

#endif
