#include "mission/validate.h"

#include "graph/kuratowski.h"
#include "graph/planarity.h"

/* Numbers the rooms, and rewrites the links in those numbers. */
static RoomGraph room_graph(const RuleCheck *check, RoomLinks links)
{
    int32_t node_count = check->spec->nodes.count;
    int32_t entrance = entrance_node(check);
    RoomGraph rooms = {.nodes = JOB_ARRAY(check->job, int32_t, node_count),
                       .edges = links.edges,
                       .entrance = NONE,
                       .boss = NONE};
    int32_t *room_of = JOB_ARRAY(check->job, int32_t, node_count);
    int32_t count = 0;
    for (int32_t node = 0; node < node_count; node++) {
        if (node_is_room(check, node)) {
            rooms.entrance = node == entrance ? count : rooms.entrance;
            rooms.boss = check->kinds[node] == NODE_BOSS ? count : rooms.boss;
            rooms.nodes[count] = node;
            room_of[node] = count++;
        }
    }
    for (int32_t i = 0; i < links.count; i++) {
        links.at[i] = (Edge){room_of[links.at[i].from], room_of[links.at[i].to]};
    }
    rooms.graph = graph_build(check->job, count, links.at, links.count);
    return rooms;
}

/* One violation for each room that forces the crossing, so that an editor can mark them all. */
static void report_crossing(RuleCheck *check, const RoomGraph *rooms, const Graph *graph)
{
    IntList branches = kuratowski_find(check->job, graph).branches;
    const char *names = "";
    for (int32_t i = 0; i < branches.count; i++) {
        const char *separator = i == 0 ? "" : i + 1 < branches.count ? ", " : " and ";
        const char *id = node_id(check, rooms->nodes[branches.at[i]]);
        names = job_format(check->job, "%s%s\"%s\"", names, separator, id);
    }
    const char *predicate = job_format(
        check->job,
        "is one of the rooms %s, whose routes to each other must cross. Remove an edge on one of them.",
        names);
    for (int32_t i = 0; i < branches.count; i++) {
        report_node(check, "not_planar", rooms->nodes[branches.at[i]], predicate);
    }
}

/* False if the graph is too broken to have rooms. */
static bool check_rule_set(RuleCheck *check, RoomGraph *rooms)
{
    bool strict = check->spec->rules == RULES_STRICT;
    RoomLinks links = strict ? check_strict_rules(check) : check_free_rules(check);
    /* A strict graph is a tree once it is valid, and until then its links may repeat. */
    if (strict && check->violations.count > 0) {
        return false;
    }
    *rooms = room_graph(check, links);
    return true;
}

ViolationList graph_validate(const GraphSpec *spec, Job *job, RoomGraph *rooms)
{
    RuleCheck check = rule_check_start(spec, job);
    if (check_rule_set(&check, rooms) && !planar_embed(job, &rooms->graph)) {
        report_crossing(&check, rooms, &rooms->graph);
    }
    return check.violations;
}

bool refuse_violations(ViolationList violations, Job *job)
{
    if (violations.count == 0) {
        return true;
    }
    job->error.violations = violations;
    const char *others =
        violations.count > 1 ? job_format(job, "; this is the first of %d violations", violations.count) : "";
    return job_fail(job, ERROR_INVALID_GRAPH, "/graph", "The graph is not valid%s. %s", others,
                    violations.at[0].detail);
}

static Graph without_warps(const RuleCheck *check, const RoomGraph *rooms)
{
    const GraphSpec *spec = check->spec;
    bool *has_warp = JOB_ZEROED(check->job, bool, spec->nodes.count);
    for (int32_t edge = 0; edge < spec->edges.count; edge++) {
        int32_t corridor = corridor_of(check, edge);
        if (corridor != NONE) {
            has_warp[corridor] |= spec->edges.at[edge].warp;
        }
    }
    EdgeList kept = {JOB_ARRAY(check->job, Edge, rooms->graph.edge_count), 0};
    for (int32_t link = 0; link < rooms->graph.edge_count; link++) {
        int32_t corridor = corridor_of(check, rooms->edges[link]);
        if (!(corridor == NONE ? spec->edges.at[rooms->edges[link]].warp : has_warp[corridor])) {
            kept.at[kept.count++] = rooms->graph.edges[link];
        }
    }
    return graph_build(check->job, rooms->graph.node_count, kept.at, kept.count);
}

RuleCheck check_graph_with_warps(const GraphSpec *spec, Job *job, RoomGraph *rooms)
{
    enum { FEWEST_LOOPS_THAT_CROSS = 4 };
    RuleCheck check = rule_check_start(spec, job);
    if (!check_rule_set(&check, rooms)) {
        return check;
    }
    int32_t loops = rooms->graph.edge_count - rooms->graph.node_count + 1;
    if (check.violations.count > 0 || loops >= FEWEST_LOOPS_THAT_CROSS) {
        Graph flat = without_warps(&check, rooms);
        if (!planar_test(job, &flat)) {
            report_crossing(&check, rooms, &flat);
        }
    }
    return check;
}
