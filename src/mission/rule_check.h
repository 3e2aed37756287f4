/* A room graph while its rules are checked: what the two rule sets share. */
#ifndef MISSION_RULE_CHECK_H
#define MISSION_RULE_CHECK_H

#include "graph/graph.h"
#include "mission/graph_spec.h"

/* A node whose id an earlier node has is NODE_REPEATED, and takes no part in the graph. */
typedef enum { NODE_ROOM, NODE_ENTRANCE, NODE_BOSS, NODE_UNTYPED, NODE_CORRIDOR, NODE_REPEATED } NodeKind;

typedef struct {
    const GraphSpec *spec;
    Job *job;
    NodeKind *kinds;
    Edge *ends; /* by edge: its nodes, or NONE for an id that no node has */
    ViolationList violations;
} RuleCheck;

/* Looks up types and ids, and reports duplicate_node. */
RuleCheck rule_check_start(const GraphSpec *spec, Job *job);

static inline const char *node_id(const RuleCheck *check, int32_t node)
{
    return check->spec->nodes.at[node].id;
}

static inline bool node_is_room(const RuleCheck *check, int32_t node)
{
    return check->kinds[node] != NODE_CORRIDOR && check->kinds[node] != NODE_REPEATED;
}

/* The corridor node at an end of the edge, or NONE. */
int32_t corridor_of(const RuleCheck *check, int32_t edge);

/* The first node of that kind, or NONE. */
int32_t first_node_of(const RuleCheck *check, NodeKind kind);

/* Both put the subject, such as `The node "hall"`, before `predicate`. */
void report_node(RuleCheck *check, const char *code, int32_t node, const char *predicate);
void report_edge(RuleCheck *check, const char *code, int32_t edge, const char *predicate);

/* Reports unknown_node for each end of the edge that no node has, and returns whether both are known. */
bool check_ends(RuleCheck *check, int32_t edge);

/* Reports every node of that kind but the first. `role` is the kind in words. */
void check_single(RuleCheck *check, NodeKind kind, const char *code, const char *role);

/* Reports every node that is not in the entrance's set. With no entrance there is nothing to report. */
void check_reached(RuleCheck *check, const int32_t *sets, int32_t entrance);

/* The links between rooms, as pairs of nodes, and the edge that each stands for. */
typedef struct {
    Edge *at;
    int32_t *edges; /* of a corridor node's two, the second */
    int32_t count;
} RoomLinks;

RoomLinks room_links_new(Job *job, int32_t capacity);

static inline void room_links_add(RoomLinks *links, Edge ends, int32_t edge)
{
    links->edges[links->count] = edge;
    links->at[links->count++] = ends;
}

/*
 * The rule sets. Each gives the links that the edges it accepts stand for.
 * With no violation they join all rooms, and no pair twice.
 */
RoomLinks check_strict_rules(RuleCheck *check);
RoomLinks check_free_rules(RuleCheck *check);

/* The entrance that the graph names, or the room that stands in for it; NONE if there is no room. */
int32_t entrance_node(const RuleCheck *check);

#endif
