#include "mission/rule_check.h"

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

RuleCheck rule_check_start(const GraphSpec *spec, Job *job)
{
    job_spend(job, 16 * ((int64_t)spec->nodes.count + spec->edges.count));
    RuleCheck check = {
        spec, job, JOB_ARRAY(job, NodeKind, spec->nodes.count), JOB_ARRAY(job, Edge, spec->edges.count), {0}};
    NameIndex ids = names_new(job, spec->nodes.count);
    for (int32_t node = 0; node < spec->nodes.count; node++) {
        int32_t first = names_add(&ids, node_id(&check, node), node);
        check.kinds[node] = first == node ? kind_of(spec->nodes.at[node].type) : NODE_REPEATED;
        if (first != node) {
            report_node(&check, "duplicate_node", node,
                        job_format(job, "is listed at index %d and again at %d. Give each node its own id.",
                                   first, node));
        }
    }
    for (int32_t edge = 0; edge < spec->edges.count; edge++) {
        check.ends[edge].from = names_find(&ids, spec->edges.at[edge].from);
        check.ends[edge].to = names_find(&ids, spec->edges.at[edge].to);
    }
    return check;
}

int32_t corridor_of(const RuleCheck *check, int32_t edge)
{
    Edge ends = check->ends[edge];
    if (ends.from != NONE && check->kinds[ends.from] == NODE_CORRIDOR) {
        return ends.from;
    }
    return ends.to != NONE && check->kinds[ends.to] == NODE_CORRIDOR ? ends.to : NONE;
}

int32_t first_node_of(const RuleCheck *check, NodeKind kind)
{
    for (int32_t node = 0; node < check->spec->nodes.count; node++) {
        if (check->kinds[node] == kind) {
            return node;
        }
    }
    return NONE;
}

int32_t entrance_node(const RuleCheck *check)
{
    int32_t named = first_node_of(check, NODE_ENTRANCE);
    if (named != NONE) {
        return named;
    }
    for (int32_t node = 0; node < check->spec->nodes.count; node++) {
        if (node_is_room(check, node) && check->kinds[node] != NODE_BOSS) {
            return node;
        }
    }
    return first_node_of(check, NODE_BOSS);
}

void report_node(RuleCheck *check, const char *code, int32_t node, const char *predicate)
{
    const char *id = node_id(check, node);
    const char *detail = job_format(check->job, "The node \"%s\" %s", id, predicate);
    *LIST_PUSH(check->job, check->violations) =
        (Violation){.code = code, .edge = NONE, .node = id, .detail = detail};
}

static void report_edge_at(RuleCheck *check, const char *code, int32_t edge, const char *id,
                           const char *predicate)
{
    const EdgeSpec *ends = &check->spec->edges.at[edge];
    const char *detail =
        job_format(check->job, "The edge from \"%s\" to \"%s\" %s", ends->from, ends->to, predicate);
    *LIST_PUSH(check->job, check->violations) =
        (Violation){.code = code, .edge = edge, .node = id, .detail = detail};
}

void report_edge(RuleCheck *check, const char *code, int32_t edge, const char *predicate)
{
    report_edge_at(check, code, edge, check->spec->edges.at[edge].to, predicate);
}

bool check_ends(RuleCheck *check, int32_t edge)
{
    const EdgeSpec *ids = &check->spec->edges.at[edge];
    Edge ends = check->ends[edge];
    if (ends.from == NONE) {
        report_edge_at(check, "unknown_node", edge, ids->from,
                       "starts at an id that no node has. Add that node, or correct the id.");
    }
    if (ends.to == NONE && strcmp(ids->from, ids->to) != 0) {
        report_edge(check, "unknown_node", edge,
                    "ends at an id that no node has. Add that node, or correct the id.");
    }
    return ends.from != NONE && ends.to != NONE;
}

void check_single(RuleCheck *check, NodeKind kind, const char *code, const char *role)
{
    int32_t first = first_node_of(check, kind);
    for (int32_t node = first + 1; node < check->spec->nodes.count; node++) {
        if (check->kinds[node] == kind) {
            report_node(check, code, node,
                        job_format(check->job, "is %s, but \"%s\" is one already. Change the type of either.",
                                   role, node_id(check, first)));
        }
    }
}

void check_reached(RuleCheck *check, const int32_t *sets, int32_t entrance)
{
    for (int32_t node = 0; entrance != NONE && node < check->spec->nodes.count; node++) {
        if (check->kinds[node] != NODE_REPEATED && set_root(sets, node) != set_root(sets, entrance)) {
            report_node(check, "unreachable", node,
                        "cannot be reached from the entrance. Add an edge that leads to it, or remove it.");
        }
    }
}

RoomLinks room_links_new(Job *job, int32_t capacity)
{
    return (RoomLinks){JOB_ARRAY(job, Edge, capacity), JOB_ARRAY(job, int32_t, capacity), 0};
}
