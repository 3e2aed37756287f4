#include "layout/graph/request_checks.h"

bool check_node_templates(const GraphSpec *graph, const NameIndex *template_ids, Job *job)
{
    job_spend(job, graph->nodes.count);
    for (int32_t i = 0; i < graph->nodes.count; i++) {
        const NodeSpec *node = &graph->nodes.at[i];
        if (*node->template_id && names_find_shared(template_ids, node->template_id, job) == NONE) {
            return job_fail(job, ERROR_UNKNOWN_ID, job_format(job, "/graph/nodes/%d/template", i),
                            "No template has the id \"%s\". Add it to templates, or leave this field out.",
                            node->template_id);
        }
        if (*node->template_id && strcmp(node->type, "corridor") == 0) {
            return job_fail(
                job, ERROR_UNUSABLE_FIELD, job_format(job, "/graph/nodes/%d/template", i),
                "The corridor \"%s\" becomes a link, which has no template. Leave this field out.", node->id);
        }
    }
    return true;
}

bool check_secret_host(const DungeonSpec *spec, int32_t rooms, Job *job)
{
    return rooms > 1 || spec->secret_rooms == 0
           || job_fail(job, ERROR_IMPOSSIBLE, "/secretRooms",
                       "The only room holds the boss, so no secret door can lead from it. Add a room to the "
                       "graph, or leave out secretRooms.");
}
