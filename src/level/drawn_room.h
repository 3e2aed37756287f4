/* From a template's rows to the shapes of its rooms, in version 2. */
#ifndef LEVEL_DRAWN_ROOM_H
#define LEVEL_DRAWN_ROOM_H

#include "level/sheet.h"
#include "rng/rng.h"

/* An orientation is its quarter turns clockwise, plus MIRRORED if it is flipped left to right before them. */
enum { MIRRORED = 4, ORIENTATIONS = 8 };

/* Reads and checks template `index`. `doors` are the sides on which the sheet has spots. */
bool drawn_room_read(const DungeonSpec *spec, int32_t index, const RoomLegend *legend, Job *job, Sheet *sheet,
                     Sides *doors);

/* With no `rng`, each oneOf is at its most blocking. */
Shape drawn_room_shape(const Sheet *sheet, const RoomLegend *legend, int32_t orientation, Rng *rng, Job *job);

/* Where a tile of a box of this size comes to lie. */
Point point_oriented(Point tile, Point size, int32_t orientation);

Sides sides_oriented(Sides sides, int32_t orientation);

#endif
