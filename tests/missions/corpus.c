#include "missions/corpus.h"

#include "missions/plans.h"
#include "missions/player.h"
#include "support/graphs.h"

enum { MADE_MISSIONS = 24, FEWEST_ROOMS = 14 };

static void set_ids(json_t *object, const char *name, StringList ids)
{
    json_t *array = json_array();
    for (int32_t i = 0; i < ids.count; i++) {
        json_array_append_new(array, json_string(ids.at[i]));
    }
    json_object_set_new(object, name, array);
    if (ids.count == 0) {
        json_object_del(object, name);
    }
}

json_t *plan_as_request(Job *job, const FloorPlan *plan)
{
    GraphSpec graph = plan_as_graph(job, plan);
    json_t *key_types = json_array();
    json_t *nodes = json_array();
    json_t *edges = json_array();
    for (int32_t i = 0; i < plan->key_types.count; i++) {
        const KeyTypeSpec *key = &plan->key_types.at[i];
        json_array_append_new(
            key_types, json_pack("{sssbsi}", "id", key->id, "consumed", key->consumed, "held", key->held));
    }
    for (const NodeSpec *node = graph.nodes.at; node < graph.nodes.at + graph.nodes.count; node++) {
        const char *type = strcmp(node->type, "normal") == 0 ? NULL : node->type;
        json_t *object = json_pack("{ssss*}", "id", node->id, "type", type);
        set_ids(object, "gives", node->gives);
        json_array_append_new(nodes, object);
    }
    for (const EdgeSpec *edge = graph.edges.at; edge < graph.edges.at + graph.edges.count; edge++) {
        json_t *object = json_pack("{ssss}", "from", edge->from, "to", edge->to);
        set_ids(object, "needs", edge->needs);
        if (edge->one_way || edge->shortcut) {
            json_object_set_new(object, edge->one_way ? "oneWay" : "shortcut", json_true());
        }
        json_array_append_new(edges, object);
    }
    return json_pack("{sos{sssoso}}", "keyTypes", key_types, "graph", "rules", "free", "nodes", nodes,
                     "edges", edges);
}

json_t *made_missions(Job *job)
{
    json_t *missions = json_array();
    Rng *rng = test_rng(0);
    for (int32_t count = 0; count < MADE_MISSIONS;) {
        ArenaMark mark = job_mark(job);
        FloorPlan plan = random_plan(job, rng, FEWEST_ROOMS + count / 2);
        Findings found = play_every_order(&plan, job);
        if (found.entered == (1U << plan.rooms.count) - 1) {
            json_array_append_new(missions,
                                  json_pack("{sssosbsbs[]}", "name", job_format(job, "random%d", ++count),
                                            "request", plan_as_request(job, &plan), "winnable", true,
                                            "softlock", found.shortest_stranding > 0, "unreached"));
        }
        job_release(job, mark);
    }
    return missions;
}

json_t *without_locks(const json_t *request)
{
    static const char *const fields[][2] = {
        {"nodes", "gives"}, {"edges", "needs"}, {"edges", "oneWay"}, {"edges", "shortcut"}};
    json_t *copy = json_deep_copy(request);
    json_object_del(copy, "keyTypes");
    json_object_set_new(copy, "version", json_integer(2));
    for (int32_t i = 0; i < COUNT_OF(fields); i++) {
        const json_t *list = json_object_get(json_object_get(copy, "graph"), fields[i][0]);
        for (size_t k = 0; k < json_array_size(list); k++) {
            json_object_del(json_array_get(list, k), fields[i][1]);
        }
    }
    return copy;
}
