/* Seeded random graphs. All memory is the job's. */
#ifndef SUPPORT_GRAPHS_H
#define SUPPORT_GRAPHS_H

#include "graph/graph.h"
#include "rng/rng.h"

/* A job with the limits of a request, for use outside job_run. One at a time. */
Job *test_job(void);

/* A stream for a test's own choices; one at a time. */
Rng *test_rng(int32_t seed);

/*
 * A connected planar graph with its nodes and edges in random order. It has `loops` independent cycles, or as
 * many as fit. Any planar graph of that size can come out.
 */
Graph random_planar_graph(Job *job, Rng *rng, int32_t node_count, int32_t loops);

/*
 * A planar graph as a designer might draw it: no room has more than four links, and each loop closes between
 * rooms a few links apart. It has `loops` independent cycles, or fewer if no more were found.
 */
Graph random_level_graph(Job *job, Rng *rng, int32_t node_count, int32_t loops);

/* The graph with `extra` more edges between random nodes, or fewer if some were there. Often not planar. */
Graph with_random_edges(Job *job, Rng *rng, const Graph *graph, int32_t extra);

/* The same graph with its nodes renumbered and its edges reordered. */
Graph shuffled_graph(Job *job, Rng *rng, int32_t node_count, const Edge *edges, int32_t edge_count);

/* The value of a request's `graph` field, under the free rules. Node n has the id n. */
const char *graph_json(Job *job, const Graph *graph);

#endif
