/* Turns a designer's room files into the legend and templates of a request. See docs/import.md. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "base/types.h"
#include "import/outcome.h"

typedef struct {
    ImportStatus status;
    char *json; /* NULL unless done; the caller frees it */
    size_t length;
} Imported;

/* "-" is standard input. Needs service_init and service_adopt_json_allocator first. */
Imported import_rooms(StringList paths, ImportListener *listener);

#endif
