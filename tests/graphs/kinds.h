/* Large graphs of several kinds, seeded. All memory is the job's. */
#ifndef GRAPHS_KINDS_H
#define GRAPHS_KINDS_H

#include "graph/graph.h"

typedef struct {
    const char *name;
    Graph (*make)(Job *job, int32_t seed, int32_t rooms, int32_t loops);
} GraphKind;

/* The first LOOP_KINDS can have loops. Without them, the very first is the same as the second. */
enum { FIRST_TREE_KIND = 1, LOOP_KINDS = 4, GRAPH_KINDS = 7 };

extern const GraphKind graph_kinds[GRAPH_KINDS];

#endif
