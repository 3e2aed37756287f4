/* The rules of a graph with loops: edges have no direction, and rooms may join directly. */
#include "mission/rule_check.h"

#include "base/sets.h"

/* For each edge, whether an earlier one joins the same two nodes. */
static bool *find_repeats(const RuleCheck *check, EdgeList edges)
{
    Graph graph = graph_build(check->job, check->spec->nodes.count, edges.at, edges.count);
    bool *repeats = JOB_ZEROED(check->job, bool, edges.count);
    int32_t *seen_from = job_nones(check->job, (size_t)graph.node_count);
    for (int32_t node = 0; node < graph.node_count; node++) {
        for (int32_t a = graph.first[node]; a < graph.first[node + 1]; a++) {
            repeats[graph.arcs[a].edge] = seen_from[graph.arcs[a].to] == node;
            seen_from[graph.arcs[a].to] = node;
        }
    }
    return repeats;
}

static RoomLinks judge_edges(RuleCheck *check)
{
    int32_t count = check->spec->edges.count;
    EdgeList known = {JOB_ARRAY(check->job, Edge, count), 0};
    for (int32_t edge = 0; edge < count; edge++) {
        if (check->ends[edge].from != NONE && check->ends[edge].to != NONE) {
            known.at[known.count++] = check->ends[edge];
        }
    }
    const bool *repeat = find_repeats(check, known);
    RoomLinks accepted = room_links_new(check->job, known.count);
    for (int32_t edge = 0; edge < count; edge++) {
        if (!check_ends(check, edge)) {
            continue;
        }
        if (check->ends[edge].from == check->ends[edge].to) {
            report_edge(check, "self_edge", edge, "joins a node to itself. Remove it.");
        } else if (*repeat) {
            report_edge(check, "duplicate_edge", edge,
                        "joins two nodes that an earlier edge joins. Remove it.");
        } else {
            room_links_add(&accepted, check->ends[edge], edge);
        }
        repeat++;
    }
    return accepted;
}

static bool is_between_two_rooms(const RuleCheck *check, const Graph *graph, int32_t node)
{
    const Arc *arcs = &graph->arcs[graph->first[node]];
    return graph_degree(graph, node) == 2 && node_is_room(check, arcs[0].to)
           && node_is_room(check, arcs[1].to);
}

/* Direct links come first, so that it is always the corridor that joins two rooms a second time. */
static RoomLinks check_corridors(RuleCheck *check, RoomLinks edges)
{
    Graph graph = graph_build(check->job, check->spec->nodes.count, edges.at, edges.count);
    RoomLinks links = room_links_new(check->job, edges.count);
    for (int32_t i = 0; i < edges.count; i++) {
        if (node_is_room(check, edges.at[i].from) && node_is_room(check, edges.at[i].to)) {
            room_links_add(&links, edges.at[i], edges.edges[i]);
        }
    }
    int32_t direct = links.count;
    int32_t *link_of = job_nones(check->job, (size_t)graph.node_count);
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (check->kinds[node] == NODE_CORRIDOR && is_between_two_rooms(check, &graph, node)) {
            const Arc *arcs = &graph.arcs[graph.first[node]];
            link_of[node] = links.count;
            room_links_add(&links, (Edge){arcs[0].to, arcs[1].to}, edges.edges[arcs[1].edge]);
        }
    }
    const bool *repeats = find_repeats(check, (EdgeList){links.at, links.count});
    links.count = direct;
    for (int32_t node = 0; node < graph.node_count; node++) {
        if (check->kinds[node] != NODE_CORRIDOR) {
            continue;
        }
        if (link_of[node] == NONE) {
            report_node(
                check, "dangling_corridor", node,
                "is a corridor, so it must join exactly two rooms and no corridor. Change its edges, or "
                "make it a room.");
        } else if (repeats[link_of[node]]) {
            report_node(
                check, "dangling_corridor", node,
                "is a corridor between two rooms that are joined already. Remove it, or make it a room.");
        } else {
            room_links_add(&links, links.at[link_of[node]], links.edges[link_of[node]]);
        }
    }
    return links;
}

RoomLinks check_free_rules(RuleCheck *check)
{
    RoomLinks edges = judge_edges(check);
    int32_t *sets = job_nones(check->job, (size_t)check->spec->nodes.count);
    for (int32_t i = 0; i < edges.count; i++) {
        set_join(sets, edges.at[i].from, edges.at[i].to);
    }
    check_reached(check, sets, entrance_node(check));
    RoomLinks links = check_corridors(check, edges);
    check_single(check, NODE_ENTRANCE, "many_entrances", "an entrance");
    check_single(check, NODE_BOSS, "second_boss", "a boss");
    return links;
}
