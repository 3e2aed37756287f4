#include "presets/preset_set.h"

#include "service/preset.h"

#include <stdlib.h>

/* A NamedPreset starts with its name. */
static int compare_names(const void *one, const void *other)
{
    return strcmp(one, other);
}

const NamedPreset *preset_set_find(const PresetSet *set, const char *name)
{
    return set->count ? bsearch(name, set->at, (size_t)set->count, sizeof *set->at, compare_names) : NULL;
}

char *preset_set_list(const PresetSet *set)
{
    size_t most_for_each = sizeof ",{\"name\":\"\"}" + LIMIT_PRESET_NAME_BYTES;
    char *text = malloc(sizeof "{\"presets\":[]}\n" + (size_t)set->count * most_for_each);
    if (!text) {
        return NULL;
    }
    char *cursor = put_text(text, "{\"presets\":[");
    for (int32_t i = 0; i < set->count; i++) {
        cursor = put_text(cursor, i > 0 ? ",{\"name\":\"" : "{\"name\":\"");
        cursor = put_text(put_text(cursor, set->at[i].name), "\"}");
    }
    *put_text(cursor, "]}\n") = '\0';
    return text;
}

void preset_set_sort(PresetSet *set)
{
    qsort(set->at, (size_t)set->count, sizeof *set->at, compare_names);
}

void preset_set_free(PresetSet *set)
{
    for (int32_t i = 0; i < set->count; i++) {
        if (set->at[i].preset) {
            preset_free(set->at[i].preset);
            free(set->at[i].preset);
        }
    }
    free(set->at);
    *set = (PresetSet){0};
}
