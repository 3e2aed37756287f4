/* Room graphs. */
#include "codec/fields.h"
#include "level/dungeon.h"

static bool settle_node(void *value, const Path *path, Job *job)
{
    const NodeSpec *node = value;
    if (node->gives.count > 0 && strcmp(node->type, "corridor") == 0) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, "gives"),
                        "The corridor \"%s\" becomes a link, where no key can lie. Move its keys to a room.",
                        node->id);
    }
    return strcmp(node->type, ROOM_SECRET) != 0
           || job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "type"),
                       "A node cannot be of type \"secret\". Ask for secret rooms with secretRooms.");
}

#define OWNER NodeSpec
static const Field node_fields[] = {
    {NAME("id", id), .required = true},
    {TYPE("type", type), .fallback_text = ROOM_NORMAL},
    {NAME("template", template_id)},
    {NAME("gives", gives), .max_count = LIMIT_KEYS_IN_ONE_PLACE, .since = 2},
    {DECIMAL("chance", chance, 0, 1, DECIMAL_ONE), .since = 2},
};
static const Schema node_schema = SCHEMA(node_fields, settle_node);
#undef OWNER

static bool settle_edge(void *value, const Path *path, Job *job)
{
    static const char *const reserved[] = {ROOM_ENTRANCE, ROOM_BOSS, ROOM_SECRET, "corridor", "none"};
    const EdgeSpec *edge = value;
    if (edge->one_way && edge->shortcut) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, "shortcut"),
                        "A shortcut can be crossed both ways once it is open, and a oneWay edge never can. "
                        "Leave out one of the two.");
    }
    if (strcmp(edge->room_type, ROOM_NORMAL) != 0) {
        if (edge->min_rooms == 0 && edge->max_rooms == NONE) {
            return job_fail(job, ERROR_UNUSABLE_FIELD, path_pointer(job, path, "roomType"),
                            "roomType is the type of the rooms along an edge, and this edge has none. Add "
                            "minRooms or maxRooms, or leave it out.");
        }
        for (int32_t i = 0; i < COUNT_OF(reserved); i++) {
            if (strcmp(edge->room_type, reserved[i]) == 0) {
                return job_fail(job, ERROR_INVALID_VALUE, path_pointer(job, path, "roomType"),
                                "The rooms along an edge cannot be of type \"%s\". Choose another type.",
                                reserved[i]);
            }
        }
    }
    return check_order(edge->min_rooms, edge->max_rooms, "minRooms", "maxRooms", path, job);
}

#define OWNER EdgeSpec
static const Field edge_fields[] = {
    {NAME("from", from), .required = true},
    {NAME("to", to), .required = true},
    {NAME("needs", needs), .max_count = LIMIT_KEYS_IN_ONE_PLACE, .since = 2},
    {BOOLEAN("oneWay", one_way), .since = 2},
    {BOOLEAN("shortcut", shortcut), .since = 2},
    {BOOLEAN("secret", secret), .since = 2},
    {BOOLEAN("warp", warp), .since = 2},
    {LEAST("minRooms", min_rooms, LIMIT_ROOMS), .since = 2},
    {BOUND("maxRooms", max_rooms, 0, LIMIT_ROOMS), .since = 2},
    {TYPE("roomType", room_type), .fallback_text = ROOM_NORMAL, .since = 2},
};
static const Schema edge_schema = SCHEMA(edge_fields, settle_edge);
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
    {OBJECTS("nodes", nodes, node_schema, LIMIT_GRAPH_NODES), .holds_newer = true},
    {OBJECTS("edges", edges, edge_schema, LIMIT_GRAPH_EDGES), .holds_newer = true},
    {INTEGER("sideRooms", side_rooms, 0, LIMIT_ROOMS, 0), .since = 2},
    {BOOLEAN("allowSoftlocks", allow_softlocks), .since = 2},
};
const Schema graph_schema = SCHEMA(graph_fields, settle_graph);
#undef OWNER

#define OWNER KeyTypeSpec
static const Field key_type_fields[] = {
    {NAME("id", id), .required = true},
    {BOOLEAN("consumed", consumed)},
    {INTEGER("held", held, 0, LIMIT_ROOMS, 0)},
    {INTEGER("locks", locks, 0, LIMIT_ROOMS, 0)},
};
const Schema key_type_schema = SCHEMA(key_type_fields, NULL);
#undef OWNER

static bool settle_validate(void *value, const Path *path, Job *job)
{
    ValidateSpec *spec = value;
    if (spec->graph.nodes.count == 0) {
        return job_fail(job, ERROR_MISSING_FIELD, path_pointer(job, path, "graph"),
                        "graph is required, with at least one node.");
    }
    return settle_version(&validate_schema, spec, &spec->version, NULL, path, job)
           && CHECK_UNIQUE(spec->key_types, "keyTypes", "id", job);
}

#define OWNER ValidateSpec
static const Field validate_fields[] = {
    {SEED},
    {INFERRED_VERSION},
    {AT("graph", FIELD_OBJECT, graph), .schema = &graph_schema, .holds_newer = true},
    {KEY_TYPES},
};
const Schema validate_schema = SCHEMA(validate_fields, settle_validate);
#undef OWNER
