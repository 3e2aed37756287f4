#include "mission/selection.h"

bool *all_chances(const Blueprint *blueprint, Job *job)
{
    bool *left_out = JOB_ZEROED(job, bool, blueprint->spec->nodes.count);
    for (int32_t i = 0; i < blueprint->chances.count; i++) {
        left_out[blueprint->chances.at[i]] = true;
    }
    return left_out;
}

static bool can_leave_by(const PlanLink *link, int32_t room)
{
    return link->from == room || !(link->one_way || link->shortcut);
}

bool *rooms_without(const Blueprint *blueprint, const bool *left_out, Job *job)
{
    const FloorPlan *plan = &blueprint->plan;
    const Graph *graph = &blueprint->graph;
    job_spend(job, graph->node_count + 4 * (int64_t)graph->edge_count);
    bool *kept = JOB_ZEROED(job, bool, graph->node_count);
    IntList stack = {JOB_ARRAY(job, int32_t, graph->node_count), 1};
    stack.at[0] = plan->entrance;
    kept[plan->entrance] = true;
    while (stack.count > 0) {
        int32_t room = stack.at[--stack.count];
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Arc arc = graph->arcs[a];
            int32_t corridor = blueprint->options[arc.edge].corridor;
            if (!kept[arc.to] && can_leave_by(&plan->links.at[arc.edge], room)
                && !left_out[plan->rooms.at[arc.to].node] && (corridor == NONE || !left_out[corridor])) {
                kept[arc.to] = true;
                stack.at[stack.count++] = arc.to;
            }
        }
    }
    return kept;
}

FloorPlan blueprint_cut(const Blueprint *blueprint, Selection selection, int32_t spare, Job *job)
{
    const FloorPlan *whole = &blueprint->plan;
    int32_t added = spare;
    for (int32_t i = 0; selection.strung && i < whole->links.count; i++) {
        added += selection.strung[i];
    }
    job_spend(job, 4 * ((int64_t)whole->rooms.count + whole->links.count + added));
    FloorPlan plan = {.rooms.at = JOB_ARRAY(job, PlanRoom, whole->rooms.count + added),
                      .links.at = JOB_ARRAY(job, PlanLink, whole->links.count + added),
                      .key_types = whole->key_types};
    int32_t *new_ids = job_nones(job, (size_t)whole->rooms.count);
    for (int32_t room = 0; room < whole->rooms.count; room++) {
        if (selection.rooms[room]) {
            new_ids[room] = plan.rooms.count;
            plan.rooms.at[plan.rooms.count++] = whole->rooms.at[room];
        }
    }
    plan.entrance = new_ids[whole->entrance];
    plan.boss = whole->boss == NONE ? NONE : new_ids[whole->boss];
    for (int32_t i = 0; i < whole->links.count; i++) {
        if (!keeps_link(blueprint, selection, i)) {
            continue;
        }
        PlanLink link = whole->links.at[i];
        link.from = new_ids[link.from];
        link.to = new_ids[link.to];
        for (int32_t left = selection.strung ? selection.strung[i] : 0; left > 0; left--) {
            plan.links.at[plan.links.count++] =
                (PlanLink){.from = link.from, .to = plan.rooms.count, .edge = link.edge};
            link.from = plan.rooms.count;
            plan.rooms.at[plan.rooms.count++] = unnamed_room(blueprint->options[i].room_type);
        }
        plan.links.at[plan.links.count++] = link;
    }
    return plan;
}

int32_t *plan_depths(const FloorPlan *plan, Job *job)
{
    int32_t *depths = job_nones(job, (size_t)plan->rooms.count);
    ArenaMark mark = job_mark(job);
    Edge *edges = JOB_ARRAY(job, Edge, plan->links.count);
    for (int32_t i = 0; i < plan->links.count; i++) {
        edges[i] = (Edge){plan->links.at[i].from, plan->links.at[i].to};
    }
    Graph graph = graph_build(job, plan->rooms.count, edges, plan->links.count);
    IntList queue = {JOB_ARRAY(job, int32_t, plan->rooms.count), 1};
    queue.at[0] = plan->entrance;
    depths[plan->entrance] = 0;
    for (int32_t i = 0; i < queue.count; i++) {
        int32_t room = queue.at[i];
        for (int32_t a = graph.first[room]; a < graph.first[room + 1]; a++) {
            Arc arc = graph.arcs[a];
            if (depths[arc.to] == NONE && can_leave_by(&plan->links.at[arc.edge], room)) {
                depths[arc.to] = depths[room] + 1;
                queue.at[queue.count++] = arc.to;
            }
        }
    }
    job_release(job, mark);
    return depths;
}
