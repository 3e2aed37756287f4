/* A designer's room graph: its rules, and the rooms and links that it stands for. */
#ifndef GRAPH_VALIDATE_H
#define GRAPH_VALIDATE_H

#include "graph/graph.h"

typedef enum { RULES_STRICT, RULES_FREE } GraphRules;

typedef struct {
    const char *id;          /* an integer id arrives as its decimal text */
    const char *type;        /* in lower case; "normal" if not given, and never "secret" */
    const char *template_id; /* "" if not given */
} NodeSpec;

typedef struct {
    const char *from, *to;
} EdgeSpec;

typedef struct {
    int32_t rules; /* GraphRules */
    int32_t max_child_corridors;
    LIST(NodeSpec) nodes; /* empty if no graph was given */
    LIST(EdgeSpec) edges;
} GraphSpec;

/* A valid graph with each corridor node turned into an edge: connected and planar. */
typedef struct {
    Graph graph;      /* rooms in the order of their nodes; arcs in a planar clockwise order */
    int32_t *nodes;   /* each room's index in GraphSpec.nodes */
    int32_t entrance; /* a room; the boss room only if there is no other */
    int32_t boss;     /* a room, or NONE if the graph names none */
} RoomGraph;

/* Returns the violations of a graph that has a node. If there are none, `rooms` is filled in. */
ViolationList graph_validate(const GraphSpec *spec, Job *job, RoomGraph *rooms);

#endif
