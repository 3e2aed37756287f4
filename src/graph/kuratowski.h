/* Why a graph is not planar. */
#ifndef GRAPH_KURATOWSKI_H
#define GRAPH_KURATOWSKI_H

#include "graph/graph.h"

/* Five nodes that separate paths join each to each, or six of which three are so joined to the other three.
 */
typedef struct {
    IntList branches; /* those nodes, in ascending order */
    bool *on_path;    /* by edge */
} Kuratowski;

/* The graph must not be planar. Costs a number of planarity tests that is logarithmic in its size. */
Kuratowski kuratowski_find(Job *job, const Graph *graph);

#endif
