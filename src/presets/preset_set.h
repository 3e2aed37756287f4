/* The presets of one reading of a folder, by name. Nothing changes a set once it is read. */
#ifndef PRESETS_PRESET_SET_H
#define PRESETS_PRESET_SET_H

#include "service/service.h"

enum { LIMIT_PRESETS = 1024, LIMIT_PRESET_NAME_BYTES = 64, LIMIT_PRESETS_MEMORY_BYTES = 1 << 30 };

enum { REVISION_DIGITS = 16 };

typedef struct {
    char name[LIMIT_PRESET_NAME_BYTES + 1]; /* letters, digits, - and _, so it needs no escaping anywhere */
    char revision[REVISION_DIGITS + 1];     /* the start of the file's SHA-256 */
    Preset *preset;
} NamedPreset;

/* Sorted by name. All zero is an empty set. */
typedef LIST(NamedPreset) PresetSet;

/* NULL if there is none. */
const NamedPreset *preset_set_find(const PresetSet *set, const char *name);

/* The JSON that lists the names, for the caller to free. NULL if memory ran out. */
char *preset_set_list(const PresetSet *set);

void preset_set_sort(PresetSet *set);

/* Leaves the set empty. */
void preset_set_free(PresetSet *set);

#endif
