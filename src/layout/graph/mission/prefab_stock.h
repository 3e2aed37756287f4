/* Version 2's prefabs: what each template is sure to offer, and the prefabs of one floor. */
#ifndef LAYOUT_GRAPH_MISSION_PREFAB_STOCK_H
#define LAYOUT_GRAPH_MISSION_PREFAB_STOCK_H

#include "layout/graph/prefabs.h"
#include "level/room_library.h"

/* What a room needs of its prefab, or what a prefab has to offer. */
typedef struct {
    int32_t doors;
    int32_t tiles; /* of floor: the entrance, the boss, each key and each end of a warp take one */
} RoomSpace;

/* One room of a template. Where a template varies, this stands in for a drawn room that has too little. */
typedef struct {
    Prefab prefab;
    RoomSpace space;
} Sample;

/* Wherever a template's index is asked for, NONE is the plain room. */
typedef struct {
    RoomLibrary library;
    Sample *samples; /* by template */
    Sample plain;    /* only if there are no templates, or there are secret rooms */
} PrefabStock;

/* False if the legend or a template is refused. */
bool prefab_stock_prepare(const DungeonSpec *spec, Job *job, PrefabStock *out);

static inline const Sample *stock_sample(const PrefabStock *stock, int32_t index)
{
    return index == NONE ? &stock->plain : &stock->samples[index];
}

static inline bool space_holds(RoomSpace space, RoomSpace need)
{
    return space.doors >= need.doors && space.tiles >= need.tiles;
}

typedef struct {
    const PrefabStock *stock;
    ShapeMaker shapes;
    const Sample **made; /* by template and orientation */
    Rng *rng;
} PrefabMaker;

PrefabMaker prefab_maker_new(const PrefabStock *stock, Rng *rng, Job *job);

/* Adds from one to ORIENTATIONS prefabs, of one weight in all. The template's sample must hold the need. */
void prefab_maker_add(PrefabMaker *maker, int32_t index, RoomSpace need, PrefabPool *pool);

#endif
