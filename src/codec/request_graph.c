/* Room graphs. */
#include "codec/fields.h"
#include "level/dungeon.h"

static bool settle_node(void *value, const Path *path, Job *job)
{
    const NodeSpec *node = value;
    return strcmp(node->type, ROOM_SECRET) != 0
           || job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "type"),
                       "A node cannot be of type \"secret\". Ask for secret rooms with secretRooms.");
}

#define OWNER NodeSpec
static const Field node_fields[] = {
    {NAME("id", id), .required = true},
    {TYPE("type", type), .fallback_text = ROOM_NORMAL},
    {NAME("template", template_id)},
};
static const Schema node_schema = SCHEMA(node_fields, settle_node);
#undef OWNER

#define OWNER EdgeSpec
static const Field edge_fields[] = {
    {NAME("from", from), .required = true},
    {NAME("to", to), .required = true},
};
static const Schema edge_schema = SCHEMA(edge_fields, NULL);
#undef OWNER

static bool settle_graph(void *value, const Path *path, Job *job)
{
    GraphSpec *graph = value;
    if (graph->nodes.count == 0) {
        schema_fill_defaults(&graph_schema, graph);
    }
    return refuse_unusable(&graph_schema, graph, "rules", graph->rules, path, job);
}

static const char *const rule_sets[] = {"strict", "free", NULL};

#define OWNER GraphSpec
static const Field graph_fields[] = {
    {WORD("rules", rules, rule_sets, RULES_STRICT)},
    {INTEGER("maxChildCorridors", max_child_corridors, 0, LIMIT_GRAPH_NODES, 3), .modes = ONLY(RULES_STRICT)},
    {OBJECTS("nodes", nodes, node_schema, LIMIT_GRAPH_NODES)},
    {OBJECTS("edges", edges, edge_schema, LIMIT_GRAPH_EDGES)},
};
const Schema graph_schema = SCHEMA(graph_fields, settle_graph);
#undef OWNER

static bool settle_validate(void *value, const Path *path, Job *job)
{
    const ValidateSpec *spec = value;
    return spec->graph.nodes.count > 0
           || job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, "graph"),
                       "graph is required, with at least one node.");
}

#define OWNER ValidateSpec
static const Field validate_fields[] = {
    {SEED},
    {VERSION_NUMBER},
    {AT("graph", FIELD_OBJECT, graph), .schema = &graph_schema},
};
const Schema validate_schema = SCHEMA(validate_fields, settle_validate);
#undef OWNER
