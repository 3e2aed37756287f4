#include "mission/validate.h"

#include "graph/kuratowski.h"
#include "graph/planarity.h"
#include "mission/rule_check.h"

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
static void report_crossing(RuleCheck *check, const RoomGraph *rooms)
{
    IntList branches = kuratowski_find(check->job, &rooms->graph).branches;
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

ViolationList graph_validate(const GraphSpec *spec, Job *job, RoomGraph *rooms)
{
    RuleCheck check = rule_check_start(spec, job);
    bool strict = spec->rules == RULES_STRICT;
    RoomLinks links = strict ? check_strict_rules(&check) : check_free_rules(&check);
    /* A strict graph is a tree once it is valid, and until then its links may repeat. */
    if (!strict || check.violations.count == 0) {
        *rooms = room_graph(&check, links);
        if (!planar_embed(job, &rooms->graph)) {
            report_crossing(&check, rooms);
        }
    }
    return check.violations;
}
