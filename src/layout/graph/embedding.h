/* Chooses an embedding of a planar graph. */
#ifndef LAYOUT_GRAPH_EMBEDDING_H
#define LAYOUT_GRAPH_EMBEDDING_H

#include "layout/graph/darts.h"

/* Embeds each block by itself, at random, with as many rooms as it finds a way to on the outside. */
Embedding embed_blocks(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks);

/* Joins the blocks into one embedding, each in the roomiest face at its top. Returns the outer face. */
int32_t embedding_join(Job *job, Rng *rng, const Graph *graph, const Blocks *blocks, Embedding *embedding);

#endif
