#include "import/import.h"

#include "codec/parser.h"
#include "import/files.h"
#include "import/request.h"
#include "import/symbols.h"
#include "import/text/legend.h"
#include "import/text/rooms.h"
#include "import/tiled/map.h"
#include "import/tiled/values.h"
#include "import/tiled/xml.h"

typedef struct {
    const char *name; /* for messages */
    RoomFile file;
    LineList lines;
    bool is_map;
    ImportedRoomList rooms;
} Source;

typedef struct {
    Importer importer;
    StringList paths;
    Buffer out;
} Import;

static void sort_document(Importer *importer, Source *source)
{
    json_t *document = source->file.document;
    const char *type = tiled_text(document, "type");
    if (json_is_array(document)) {
        symbols_declare_all(importer, document);
    } else if (strcmp(type, "map") == 0 || json_object_get(document, "layers")) {
        source->is_map = true;
    } else if (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0) {
        import_warn(importer, "This is a %s, not a room. It is read only for the maps that link to it.",
                    type);
    } else {
        import_refuse(importer, "This is neither a Tiled map nor the array of a legend.");
    }
}

/* Reads a file, and whatever it adds to the legend. A file that is refused takes no further part. */
static void open_source(Importer *importer, const char *path, Source *source)
{
    source->name = strcmp(path, "-") == 0 ? "standard input" : path;
    importer->place = source->name;
    if (!file_read(importer, path, &source->file)) {
        return;
    }
    LineList lines = {0};
    if (source->file.document) {
        sort_document(importer, source);
    } else if (lines_split(importer, source->file.text, &lines) && text_take_legend(importer, &lines)) {
        source->lines = lines;
    }
}

/* Tilesets may give symbols to text, and symbols are chosen for maps from those that text has left. */
static ImportedRoomList read_rooms(Importer *importer, Source *sources, int32_t count)
{
    Job *job = importer->job;
    for (Source *source = sources; source < sources + count; source++) {
        importer->place = source->name;
        ImportedRoom room;
        if (source->is_map && tiled_read_room(importer, &source->file, &room)) {
            *LIST_PUSH(job, source->rooms) = room;
        }
        import_report(importer);
    }
    ImportedRoomList rooms = {0};
    for (Source *source = sources; source < sources + count; source++) {
        text_read_rooms(importer, source->lines, file_stem(job, source->file.path), &source->rooms);
        import_report(importer);
        for (int32_t i = 0; i < source->rooms.count; i++) {
            *LIST_PUSH(job, rooms) = source->rooms.at[i];
        }
    }
    return rooms;
}

static bool run(Job *job, void *context)
{
    Import *import = context;
    Importer *importer = &import->importer;
    importer->warnings = json_object();
    importer->symbols = json_object();
    importer->linked_files = json_object();
    Source *sources = JOB_ZEROED(job, Source, import->paths.count);
    for (int32_t i = 0; i < import->paths.count; i++) {
        open_source(importer, import->paths.at[i], &sources[i]);
        import_report(importer);
    }
    /* Without its whole legend, a sound room would seem to have faults. */
    if (importer->status != IMPORT_DONE) {
        return true;
    }
    ImportedRoomList rooms = read_rooms(importer, sources, import->paths.count);
    if (rooms.count == 0 && importer->status == IMPORT_DONE) {
        importer->place = sources[0].name;
        import_refuse(importer, "There is no room in this file%s.",
                      import->paths.count > 1 ? ", or in the others" : "");
    } else if (symbols_choose(importer)) {
        request_write(importer, rooms, &import->out);
    }
    import_report(importer);
    return true;
}

static void report_abandonment(Importer *importer)
{
    Job *job = importer->job;
    job->error.code = ERROR_NONE;
    if (job->over_budget) {
        import_refuse(importer, "The import passes its limit of %d MiB or %d steps here. Import fewer files.",
                      LIMIT_IMPORT_MEMORY_BYTES >> 20, LIMIT_STEPS);
    } else {
        importer->status = IMPORT_SYSTEM_FAILED;
        import_refuse(importer, "The system has no more memory.");
    }
    import_report(importer);
}

Imported import_rooms(StringList paths, ImportListener *listener)
{
    Job job = {0};
    job_start(&job, (Budget){LIMIT_IMPORT_MEMORY_BYTES, LIMIT_STEPS});
    Import import = {{.job = &job, .listener = listener, .place = "import"}, paths, {.job = &job}};
    parser_start(&job);
    if (!job_run(&job, run, &import)) {
        report_abandonment(&import.importer);
    }
    tiled_free_parser(&import.importer);
    parser_finish(NULL);
    job_free(&job);
    if (import.importer.status != IMPORT_DONE) {
        free(import.out.bytes);
        return (Imported){.status = import.importer.status};
    }
    return (Imported){IMPORT_DONE, import.out.bytes, import.out.length};
}
