/* Path data for sets of tiles. Its size follows the number of corners, not of tiles. */
#ifndef RENDER_SVG_OUTLINE_H
#define RENDER_SVG_OUTLINE_H

#include "render/svg/picture.h"

typedef enum { OUTLINE_FLOOR, OUTLINE_FLOOR_AND_WALLS, OUTLINE_GROUND } OutlineOf;

/* Closed loops that have the tiles on their right, so holes such as pillars stay open when it is filled. */
void write_outline(Buffer *out, const Room *room, OutlineOf part);

void write_ground_outline(Buffer *out, const Dungeon *dungeon, const Room *room, int32_t ground);

/* Rectangles, which may overlap, that cover exactly the tiles of a version 2 link. */
void write_passage(Buffer *out, const Dungeon *dungeon, const Link *link);

/* A line through the middles of a version 1 link's tiles. A stroke with square caps covers them. */
void write_centerline(Buffer *out, const Link *link);

#endif
