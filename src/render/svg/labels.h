/* The words in the rooms. */
#ifndef RENDER_SVG_LABELS_H
#define RENDER_SVG_LABELS_H

#include "render/svg/picture.h"

/* Writes each room's name and type, or else its id, where the floor is clear of items and marks. */
void draw_labels(const Picture *picture);

#endif
