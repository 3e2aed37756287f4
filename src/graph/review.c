#include "graph/review.h"

#include "base/names.h"
#include "base/sets.h"

static NodeKind kind_of(const char *type)
{
    static const char *const types[] = {[NODE_ENTRANCE] = "entrance",
                                        [NODE_BOSS] = "boss",
                                        [NODE_UNTYPED] = "none",
                                        [NODE_CORRIDOR] = "corridor"};
    for (int32_t kind = NODE_ENTRANCE; kind < COUNT_OF(types); kind++) {
        if (strcmp(type, types[kind]) == 0) {
            return (NodeKind)kind;
        }
    }
    return NODE_ROOM;
}

Review review_start(const GraphSpec *spec, Job *job)
{
    job_spend(job, 16 * ((int64_t)spec->nodes.count + spec->edges.count));
    Review review = {
        spec, job, JOB_ARRAY(job, NodeKind, spec->nodes.count), JOB_ARRAY(job, Edge, spec->edges.count), {0}};
    NameIndex ids = names_new(job, spec->nodes.count);
    for (int32_t node = 0; node < spec->nodes.count; node++) {
        int32_t first = names_add(&ids, node_id(&review, node), node);
        review.kinds[node] = first == node ? kind_of(spec->nodes.at[node].type) : NODE_REPEATED;
        if (first != node) {
            report_node(&review, "duplicate_node", node,
                        job_format(job, "is listed at index %d and again at %d. Give each node its own id.",
                                   first, node));
        }
    }
    for (int32_t edge = 0; edge < spec->edges.count; edge++) {
        review.ends[edge].from = names_find(&ids, spec->edges.at[edge].from);
        review.ends[edge].to = names_find(&ids, spec->edges.at[edge].to);
    }
    return review;
}

int32_t first_node_of(const Review *review, NodeKind kind)
{
    for (int32_t node = 0; node < review->spec->nodes.count; node++) {
        if (review->kinds[node] == kind) {
            return node;
        }
    }
    return NONE;
}

int32_t entrance_node(const Review *review)
{
    int32_t named = first_node_of(review, NODE_ENTRANCE);
    if (named != NONE) {
        return named;
    }
    for (int32_t node = 0; node < review->spec->nodes.count; node++) {
        if (node_is_room(review, node) && review->kinds[node] != NODE_BOSS) {
            return node;
        }
    }
    return first_node_of(review, NODE_BOSS);
}

void report_node(Review *review, const char *code, int32_t node, const char *predicate)
{
    const char *id = node_id(review, node);
    const char *detail = job_format(review->job, "The node \"%s\" %s", id, predicate);
    *LIST_PUSH(review->job, review->violations) = (Violation){code, NONE, id, detail};
}

static void report_edge_at(Review *review, const char *code, int32_t edge, const char *id,
                           const char *predicate)
{
    const EdgeSpec *ends = &review->spec->edges.at[edge];
    const char *detail =
        job_format(review->job, "The edge from \"%s\" to \"%s\" %s", ends->from, ends->to, predicate);
    *LIST_PUSH(review->job, review->violations) = (Violation){code, edge, id, detail};
}

void report_edge(Review *review, const char *code, int32_t edge, const char *predicate)
{
    report_edge_at(review, code, edge, review->spec->edges.at[edge].to, predicate);
}

bool check_ends(Review *review, int32_t edge)
{
    const EdgeSpec *ids = &review->spec->edges.at[edge];
    Edge ends = review->ends[edge];
    if (ends.from == NONE) {
        report_edge_at(review, "unknown_node", edge, ids->from,
                       "starts at an id that no node has. Add that node, or correct the id.");
    }
    if (ends.to == NONE && strcmp(ids->from, ids->to) != 0) {
        report_edge(review, "unknown_node", edge,
                    "ends at an id that no node has. Add that node, or correct the id.");
    }
    return ends.from != NONE && ends.to != NONE;
}

void check_single(Review *review, NodeKind kind, const char *code, const char *role)
{
    int32_t first = first_node_of(review, kind);
    for (int32_t node = first + 1; node < review->spec->nodes.count; node++) {
        if (review->kinds[node] == kind) {
            report_node(review, code, node,
                        job_format(review->job,
                                   "is %s, but \"%s\" is one already. Change the type of either.", role,
                                   node_id(review, first)));
        }
    }
}

void check_reached(Review *review, const int32_t *sets, int32_t entrance)
{
    for (int32_t node = 0; entrance != NONE && node < review->spec->nodes.count; node++) {
        if (review->kinds[node] != NODE_REPEATED && set_root(sets, node) != set_root(sets, entrance)) {
            report_node(review, "unreachable", node,
                        "cannot be reached from the entrance. Add an edge that leads to it, or remove it.");
        }
    }
}
