/* Reads files, and tells what they hold. */
#ifndef IMPORT_FILES_H
#define IMPORT_FILES_H

#include "import/importer.h"

typedef struct {
    const char *path;
    const char *text; /* UTF-8 with no byte order mark; NULL for a document */
    json_t *document; /* JSON, or Tiled's XML in the form of its JSON */
} RoomFile;

bool file_read(Importer *importer, const char *path, RoomFile *out);

/* The tileset or object template that the file at `from` links to. Each is read once. */
bool file_read_linked(Importer *importer, const char *from, const char *link, RoomFile *out);

/* A file's name, without its folder and extension. */
const char *file_stem(Job *job, const char *path);

#endif
