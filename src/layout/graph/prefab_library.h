/* Version 1's prefabs, sorted by the room types that may use them. */
#ifndef LAYOUT_GRAPH_PREFAB_LIBRARY_H
#define LAYOUT_GRAPH_PREFAB_LIBRARY_H

#include "base/names.h"
#include "layout/graph/prefabs.h"

/* In each of its pools, the prefabs with the most doors come first. */
typedef struct {
    const DungeonSpec *spec;
    LIST(Prefab) prefabs;
    int32_t *most_doors_first;
    NameIndex template_ids;
    PrefabPool *by_template;
    bool has_reserved_types;
    NameIndex reserved_types;
    PrefabPool *by_type; /* for each reserved type that a room can have */
    PrefabPool unreserved;
    PrefabPool secret; /* a plain room where no template is meant for secret rooms */
} PrefabLibrary;

/* False if a template is refused. */
bool library_build(const DungeonSpec *spec, Job *job, PrefabLibrary *library);

/* The prefabs for a room of this type, or those of the template, if one is named. It must exist. */
PrefabPool library_pool(const PrefabLibrary *library, const char *type, const char *template_id, Job *job);

/* Whether a room of this type may use the template. */
bool library_allows(const PrefabLibrary *library, const char *type, const char *template_id, Job *job);

/* The part of a pool that has at least this many doors. */
PrefabPool pool_with_doors(PrefabPool pool, int32_t doors);

#endif
