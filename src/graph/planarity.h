/* Whether a graph can be drawn without crossings, and how. */
#ifndef GRAPH_PLANARITY_H
#define GRAPH_PLANARITY_H

#include "graph/graph.h"

/*
 * If the graph is planar, puts each node's arcs in the clockwise order of one planar drawing and returns
 * true. The result depends only on the order that the arcs had, so shuffling them first gives other drawings.
 * Takes linear time, does not recurse, and releases its scratch memory.
 */
bool planar_embed(Job *job, Graph *graph);

/* The same answer, with the arcs left as they are. */
bool planar_test(Job *job, const Graph *graph);

#endif
