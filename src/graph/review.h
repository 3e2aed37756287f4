/* A room graph while its rules are checked: what the two rule sets share. */
#ifndef GRAPH_REVIEW_H
#define GRAPH_REVIEW_H

#include "graph/validate.h"

/* A node whose id an earlier node has is NODE_REPEATED, and takes no part in the graph. */
typedef enum { NODE_ROOM, NODE_ENTRANCE, NODE_BOSS, NODE_UNTYPED, NODE_CORRIDOR, NODE_REPEATED } NodeKind;

typedef struct {
    const GraphSpec *spec;
    Job *job;
    NodeKind *kinds;
    Edge *ends; /* by edge: its nodes, or NONE for an id that no node has */
    ViolationList violations;
} Review;

/* Looks up types and ids, and reports duplicate_node. */
Review review_start(const GraphSpec *spec, Job *job);

static inline const char *node_id(const Review *review, int32_t node)
{
    return review->spec->nodes.at[node].id;
}

static inline bool node_is_room(const Review *review, int32_t node)
{
    return review->kinds[node] != NODE_CORRIDOR && review->kinds[node] != NODE_REPEATED;
}

/* The first node of that kind, or NONE. */
int32_t first_node_of(const Review *review, NodeKind kind);

/* Both put the subject, such as `The node "hall"`, before `predicate`. */
void report_node(Review *review, const char *code, int32_t node, const char *predicate);
void report_edge(Review *review, const char *code, int32_t edge, const char *predicate);

/* Reports unknown_node for each end of the edge that no node has, and returns whether both are known. */
bool check_ends(Review *review, int32_t edge);

/* Reports every node of that kind but the first. `role` is the kind in words. */
void check_single(Review *review, NodeKind kind, const char *code, const char *role);

/* Reports every node that is not in the entrance's set. With no entrance there is nothing to report. */
void check_reached(Review *review, const int32_t *sets, int32_t entrance);

/*
 * The rule sets. Each gives the links between rooms, as pairs of nodes, that the edges it accepts stand for.
 * With no violation they join all rooms, and no pair twice.
 */
EdgeList review_strict(Review *review);
EdgeList review_free(Review *review);

/* The entrance that the graph names, or the room that stands in for it; NONE if there is no room. */
int32_t entrance_node(const Review *review);

#endif
