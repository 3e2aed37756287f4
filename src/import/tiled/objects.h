/* A map's objects: markers, and areas of one kind. */
#ifndef IMPORT_TILED_OBJECTS_H
#define IMPORT_TILED_OBJECTS_H

#include "import/tiled/tilesets.h"

typedef struct {
    double x, y;
} Pixels;

/* What a layer needs to know of its map and its groups. */
typedef struct {
    const char *path, *file_name;
    Tilesets *tilesets;
    bool is_isometric, is_infinite;
    Pixels tile_size, offset;
} LayerSetting;

/* Puts an object on the canvas, or warns that it is left out. */
bool object_place(Importer *importer, const LayerSetting *setting, json_t *instance);

/* The tile that a point is in. */
Point tile_under(const LayerSetting *setting, Pixels point);

#endif
