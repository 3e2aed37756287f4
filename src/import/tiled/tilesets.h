/* What a map's tiles stand for. */
#ifndef IMPORT_TILED_TILESETS_H
#define IMPORT_TILED_TILESETS_H

#include "import/importer.h"

typedef enum {
    TILE_MEANT,         /* its class or its properties give its kind */
    TILE_UNKNOWN_CLASS, /* it has a class that gives none */
    TILE_NO_CLASS,
} TileCertainty;

typedef struct {
    TileCertainty certainty;
    Meaning meaning;        /* solid unless it is meant; it may have a marker in any case */
    const char *class_name; /* as it was typed */
    const char *label;      /* for messages */
    const char *alignment;  /* of its tileset's objects */
} MapTile;

typedef struct {
    int32_t first_gid;
    int32_t count; /* NONE if it does not say, or if its ids have gaps */
    const char *name, *alignment;
    json_t *entries; /* by id */
} Tileset;

typedef struct {
    Importer *importer;
    LIST(Tileset) sets;
    LIST(MapTile) tiles;
    json_t *tile_of_gid; /* an index into `tiles` */
} Tilesets;

Tilesets tilesets_new(Importer *importer);

/* Adds an embedded tileset, or one that the file at `path` links to. Declares its tiles' own symbols. */
bool tilesets_add(Tilesets *tilesets, const json_t *reference, const char *path);

/* NULL if refused. */
const MapTile *tilesets_find(Tilesets *tilesets, int32_t gid);

/* Whether a class names a kind, or has a symbol in the legend. */
bool meaning_of_class(Importer *importer, const char *class_name, Meaning *out);

#endif
