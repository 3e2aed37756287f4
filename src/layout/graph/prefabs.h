/* The shapes that each room of a graph may take. */
#ifndef LAYOUT_GRAPH_PREFABS_H
#define LAYOUT_GRAPH_PREFABS_H

#include "layout/graph/ports.h"
#include "rng/rng.h"

/* A shape with its ports. */
typedef struct {
    const Shape *shape;
    int32_t width, height; /* walls included */
    Ports spaced, all;
    Ports walls; /* only if the request has secret rooms */
} Prefab;

/* Prefabs to draw from by weight. */
typedef struct {
    const Prefab **prefabs;
    int64_t *weights_so_far;
    int32_t count;
} PrefabPool;

PrefabPool pool_new(Job *job, int32_t capacity);

void pool_add(PrefabPool *pool, const Prefab *prefab, int64_t weight);

const Prefab *pool_draw(const PrefabPool *pool, Rng *rng);

/* The ports that a room may pick from freely, without leaving too few for its other links. */
static inline const Ports *prefab_ports(const Prefab *prefab, int32_t doors)
{
    return 2 * doors <= ports_count(&prefab->spaced) ? &prefab->all : &prefab->spaced;
}

#endif
