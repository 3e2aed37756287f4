/* Reads and checks a folder of presets. It is built for Windows too, as a part of dungeongen. */
#ifndef PRESETS_FOLDER_H
#define PRESETS_FOLDER_H

#include "presets/preset_set.h"

/* From better to worse. */
typedef enum { FOLDER_READ, FOLDER_REFUSED, FOLDER_UNREADABLE } FolderStatus;

typedef struct {
    /* Gets each fault and warning. `file` is "" for the folder itself. Both may hold any bytes. */
    void (*report)(void *context, const char *file, const char *message);
    void *context;
    Supervisor supervisor;
} FolderReader;

/* Reports every bad file, and then leaves `out` empty. */
FolderStatus folder_read(const char *path, const FolderReader *reader, PresetSet *out);

#endif
