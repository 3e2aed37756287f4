/* An undirected graph with no self edges or repeated edges. */
#ifndef GRAPH_GRAPH_H
#define GRAPH_GRAPH_H

#include "base/job.h"

typedef struct {
    int32_t from, to;
} Edge;

typedef LIST(Edge) EdgeList;

/* An edge as one of its ends sees it. */
typedef struct {
    int32_t to, edge;
} Arc;

typedef struct {
    int32_t node_count, edge_count;
    const Edge *edges;
    int32_t *first; /* node n's arcs are first[n] to first[n + 1] - 1 */
    Arc *arcs;
} Graph;

/* Each node's arcs are in the order of `edges`, which must outlive the graph. */
Graph graph_build(Job *job, int32_t node_count, const Edge *edges, int32_t edge_count);

static inline int32_t graph_degree(const Graph *graph, int32_t node)
{
    return graph->first[node + 1] - graph->first[node];
}

/* A breadth-first search. A node that it does not reach has NONE for its distance. */
typedef struct {
    int32_t *distance;
    Arc *parent; /* towards the start, which has {NONE, NONE} */
    IntList order;
} Search;

Search graph_search(Job *job, const Graph *graph, int32_t start);

/* For each edge of a connected graph, whether removing it splits the graph. */
bool *graph_bridges(Job *job, const Graph *graph, const Search *search);

#endif
