/* The rules of a graph with loops: edges have no direction, and rooms may join directly. */
#include "graph/review.h"

#include "base/sets.h"

/* For each edge, whether an earlier one joins the same two nodes. */
static bool *find_repeats(const Review *review, EdgeList edges)
{
    Graph graph = graph_build(review->job, review->spec->nodes.count, edges.at, edges.count);
    bool *repeats = JOB_ZEROED(review->job, bool, edges.count);
    int32_t *seen_from = job_nones(review->job, (size_t)graph.node_count);
    for (int32_t node = 0; node < graph.node_count; node++) {
        for (int32_t a = graph.first[node]; a < graph.first[node + 1]; a++) {
            repeats[graph.arcs[a].edge] = seen_from[graph.arcs[a].to] == node;
            seen_from[graph.arcs[a].to] = node;
        }
    }
    return repeats;
}

static EdgeList judge_edges(Review *review)
{
    int32_t count = review->spec->edges.count;
    EdgeList known = {JOB_ARRAY(review->job, Edge, count), 0};
    for (int32_t edge = 0; edge < count; edge++) {
        if (review->ends[edge].from != NONE && review->ends[edge].to != NONE) {
            known.at[known.count++] = review->ends[edge];
        }
    }
    const bool *repeat = find_repeats(review, known);
    EdgeList accepted = {JOB_ARRAY(review->job, Edge, known.count), 0};
    for (int32_t edge = 0; edge < count; edge++) {
        if (!check_ends(review, edge)) {
            continue;
        }
        if (review->ends[edge].from == review->ends[edge].to) {
            report_edge(review, "self_edge", edge, "joins a node to itself. Remove it.");
        } else if (*repeat) {
            report_edge(review, "duplicate_edge", edge,
                        "joins two nodes that an earlier edge joins. Remove it.");
        } else {
            accepted.at[accepted.count++] = review->ends[edge];
        }
        repeat++;
    }
    return accepted;
}

static bool is_between_two_rooms(const Review *review, const Graph *graph, int32_t node)
{
    const Arc *arcs = &graph->arcs[graph->first[node]];
    return graph_degree(graph, node) == 2 && node_is_room(review, arcs[0].to)
           && node_is_room(review, arcs[1].to);
}

/* Direct links come first, so that it is always the corridor that joins two rooms a second time. */
static EdgeList check_corridors(Review *review, EdgeList edges)
{
    Graph graph = graph_build(review->job, review->spec->nodes.count, edges.at, edges.count);
    EdgeList links = {JOB_ARRAY(review->job, Edge, edges.count), 0};
    for (int32_t i = 0; i < edges.count; i++) {
        if (node_is_room(review, edges.at[i].from) && node_is_room(review, edges.at[i].to)) {
            links.at[links.count++] = edges.at[i];
        }
    }
    int32_t sound = links.count;
    int32_t *link_of = job_nones(review->job, (size_t)graph.node_count);
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (review->kinds[node] == NODE_CORRIDOR && is_between_two_rooms(review, &graph, node)) {
            const Arc *arcs = &graph.arcs[graph.first[node]];
            link_of[node] = links.count;
            links.at[links.count++] = (Edge){arcs[0].to, arcs[1].to};
        }
    }
    const bool *repeats = find_repeats(review, links);
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (review->kinds[node] != NODE_CORRIDOR) {
            continue;
        }
        if (link_of[node] == NONE) {
            report_node(
                review, "dangling_corridor", node,
                "is a corridor, so it must join exactly two rooms and no corridor. Change its edges, or "
                "make it a room.");
        } else if (repeats[link_of[node]]) {
            report_node(
                review, "dangling_corridor", node,
                "is a corridor between two rooms that are joined already. Remove it, or make it a room.");
        } else {
            links.at[sound++] = links.at[link_of[node]];
        }
    }
    return (EdgeList){links.at, sound};
}

EdgeList review_free(Review *review)
{
    EdgeList edges = judge_edges(review);
    int32_t *sets = job_nones(review->job, (size_t)review->spec->nodes.count);
    for (int32_t i = 0; i < edges.count; i++) {
        set_join(sets, edges.at[i].from, edges.at[i].to);
    }
    check_reached(review, sets, entrance_node(review));
    EdgeList links = check_corridors(review, edges);
    check_single(review, NODE_ENTRANCE, "many_entrances", "an entrance");
    check_single(review, NODE_BOSS, "second_boss", "a boss");
    return links;
}
