/*
 * The method that cannot fail: an orthogonal floorplan in three steps, after Tamassia's topology, shape and
 * metrics. It heeds min_length, and keeps links as short as it can, but knows nothing of max_length.
 */
#ifndef LAYOUT_GRAPH_CONSTRUCT_CONSTRUCT_H
#define LAYOUT_GRAPH_CONSTRUCT_CONSTRUCT_H

#include "layout/graph/embedding.h"
#include "layout/graph/floorplan.h"

/* A floorplan without lengths. */
typedef struct {
    Embedding embedding;
    int32_t outer_face;
    const Prefab **prefabs; /* for each room */
    const Port **ports;     /* for each dart, where it leaves its room */
    int32_t *angles; /* for each dart, the corners of its room that lie before the next dart clockwise */
    int32_t *turns;  /* for each dart, its right turns or, below 0, its left turns */
} Sketch;

Floorplan construct_floorplan(const GraphConstraints *constraints);

/* The same from an embedding of each block, as embed_blocks makes them. The graph has an edge. */
Floorplan construct_embedded(const GraphConstraints *constraints, Embedding embedding);

/* Chooses the prefabs, the ports and as few turns as it can. The graph has an edge. */
Sketch sketch_graph(const GraphConstraints *constraints, Embedding embedding);

/* Gives a sketch coordinates at which nothing touches, with space to spare. */
Floorplan measure_sketch(const GraphConstraints *constraints, const Sketch *sketch);

/* Slides rooms and runs together, and straightens the routes that this allows. */
void compact_floorplan(const GraphConstraints *constraints, Floorplan *floorplan);

#endif
