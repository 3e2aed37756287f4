/* Graphs of known shapes, each as the value of a request's `graph` field. All memory is the job's. */
#ifndef SUPPORT_GRAPH_SHAPES_H
#define SUPPORT_GRAPH_SHAPES_H

#include "support/graphs.h"

/* Room 0 is the hub. */
const char *hub_json(Job *job, int32_t spokes, bool with_rim);
const char *ring_json(Job *job, int32_t rooms);
const char *full_tree_json(Job *job, int32_t rooms, int32_t children);
const char *lattice_json(Job *job, int32_t side);
const char *ladder_json(Job *job, int32_t rungs);
const char *nested_triangles_json(Job *job, int32_t rooms);

/* A random_level_graph with exactly these loops, the same on each call. */
const char *level_json(Job *job, int32_t rooms, int32_t loops);

#endif
