/* A Tiled map, as one room. */
#ifndef IMPORT_TILED_MAP_H
#define IMPORT_TILED_MAP_H

#include "import/files.h"

bool tiled_read_room(Importer *importer, const RoomFile *file, ImportedRoom *out);

#endif
