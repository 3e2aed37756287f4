/* Where a map's layers and objects are laid over each other, to make one drawing. */
#ifndef IMPORT_TILED_CANVAS_H
#define IMPORT_TILED_CANVAS_H

#include "import/tiled/tilesets.h"

/* Empties the importer's canvas. */
void canvas_start(Importer *importer);

/* The tile must outlive the canvas's use. */
bool canvas_paint(Importer *importer, Point at, const MapTile *tile);

/* A marker holds whatever is painted at its place, before or after. */
bool canvas_mark(Importer *importer, Point at, const char *marker);

/* The room is the smallest box that holds all that was painted. */
bool canvas_finish(Importer *importer, ImportedRoom *room);

#endif
