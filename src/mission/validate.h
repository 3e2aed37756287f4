/* A designer's room graph: its rules, and the rooms and links that it stands for. */
#ifndef MISSION_VALIDATE_H
#define MISSION_VALIDATE_H

#include "mission/rule_check.h"

/* A valid graph with each corridor node turned into an edge: connected and planar. */
typedef struct {
    Graph graph;      /* rooms in the order of their nodes; arcs in a planar clockwise order */
    int32_t *nodes;   /* each room's index in GraphSpec.nodes */
    int32_t *edges;   /* each link's index in GraphSpec.edges */
    int32_t entrance; /* a room; the boss room only if there is no other */
    int32_t boss;     /* a room, or NONE if the graph names none */
} RoomGraph;

/* Returns the violations of a graph that has a node. If there are none, `rooms` is filled in. */
ViolationList graph_validate(const GraphSpec *spec, Job *job, RoomGraph *rooms);

/* Whether there are none. Otherwise they become the job's error, invalid_graph. */
bool refuse_violations(ViolationList violations, Job *job);

/* graph_validate for version 2, where warps may cross. The arcs of `rooms` are in no special order. */
RuleCheck check_graph_with_warps(const GraphSpec *spec, Job *job, RoomGraph *rooms);

#endif
