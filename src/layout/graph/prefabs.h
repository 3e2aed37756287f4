/* The shapes that each room of a graph may take. */
#ifndef LAYOUT_GRAPH_PREFABS_H
#define LAYOUT_GRAPH_PREFABS_H

#include "base/names.h"
#include "layout/graph/ports.h"
#include "rng/rng.h"

/* A shape with its ports. */
typedef struct {
    const Shape *shape;
    int32_t width, height; /* walls included */
    Ports spaced, all;
    Ports walls; /* only if the request has secret rooms */
} Prefab;

/* Prefabs to draw from by weight, those with the most doors first. */
typedef struct {
    Prefab **prefabs;
    int64_t *weights_so_far;
    int32_t count;
} PrefabPool;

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

Prefab *pool_draw(const PrefabPool *pool, Rng *rng);

/* The ports that a room may pick from freely, without leaving too few for its other links. */
static inline const Ports *prefab_ports(const Prefab *prefab, int32_t doors)
{
    return 2 * doors <= ports_count(&prefab->spaced) ? &prefab->all : &prefab->spaced;
}

#endif
