/* What the parts of an import share. All of its memory, JSON values too, is in one job's arena. */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "base/geometry.h"
#include "base/limits.h"
#include "import/outcome.h"
#include "level/spec.h"

#include <jansson.h>

enum {
    LIMIT_IMPORT_FILE_BYTES = 16 << 20,
    LIMIT_IMPORT_MEMORY_BYTES = 1 << 30,
    LIMIT_IMPORT_WARNINGS = 1000,
    LIMIT_LAYER_TILES = 1 << 22,
    LIMIT_DRAWING_SIDE = LIMIT_ROOM_SIDE + 2,
};

/* An entry of the legend. */
typedef struct {
    SymbolSpec spec;        /* its symbol is "" until one is chosen */
    const char *class_name; /* the class of Tiled's tiles that it stands for, or "" */
    const char *place;      /* where it was given */
} Meaning;

typedef LIST(Meaning *) MeaningList;

typedef struct {
    const char *place;
    json_t *fields; /* those of its template but for rows; the id may not be unique yet */
    int32_t width, height;
    const Meaning **tiles; /* NULL for void */
    IntList lines;         /* from text: the line of each row */
    Point corner;          /* from Tiled: where its first tile is on the map */
} ImportedRoom;

typedef LIST(ImportedRoom) ImportedRoomList;

typedef struct {
    Job *job;
    ImportListener *listener;
    const char *place; /* what messages start with: the file that is being read, and where in it */
    ImportStatus status;
    json_t *warnings; /* a set, so that each is given once */

    MeaningList legend;
    MeaningList unlettered; /* from Tiled, and waiting for a symbol */
    json_t *symbols;        /* each one's index in `legend` */
    int32_t room_count;
    int64_t tile_count;

    /* Kept from one file to the next. */
    char *file_buffer;
    json_t *linked_files; /* tilesets and object templates, by path */
    IntList gids;
    struct Canvas *canvas;
    struct XML_ParserStruct *xml_parser; /* on the heap: here, it is freed even if the job is abandoned */
} Importer;

/* Records why the file or room at `place` cannot be used, unless that is known already. Returns false. */
bool import_refuse(Importer *importer, const char *format, ...) PRINTF_LIKE(2);

/* The same, for an error that the codec or the generator has left in the job. */
bool import_adopt_error(Importer *importer);

/* Whether nothing was refused since the last import_report. */
static inline bool import_is_sound(const Importer *importer)
{
    return importer->job->error.code == ERROR_NONE;
}

/* Tells the listener of the refusal, if there is one, and lets the import go on to find others. */
void import_report(Importer *importer);

void import_warn(Importer *importer, const char *format, ...) PRINTF_LIKE(2);

/* Makes a room's tiles, all void, if the limits allow one more of this size. */
bool import_size_room(Importer *importer, ImportedRoom *room, int32_t width, int32_t height);

#endif
