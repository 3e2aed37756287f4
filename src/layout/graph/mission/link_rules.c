#include "layout/graph/mission/link_rules.h"

/* The ports of all prefabs in a pool. */
typedef struct {
    int32_t narrowest, widest;
    int32_t lead; /* the longest that a prefab cannot avoid */
    int32_t sidestep;
} PortSizes;

int32_t shortest_lead(const Prefab *prefab)
{
    int32_t shortest = INT32_MAX;
    for (int32_t i = 0; i < ports_count(&prefab->all); i++) {
        shortest = min32(shortest, prefab->all.at[i].length - prefab->all.at[i].sidestep);
    }
    return shortest;
}

static PortSizes port_sizes(const PrefabPool *pool, Job *job)
{
    PortSizes sizes = {INT32_MAX, 1, 1, 0};
    for (int32_t i = 0; i < pool->count; i++) {
        const Ports *ports = &pool->prefabs[i]->all;
        job_spend(job, 4 + ports_count(ports));
        for (const Port *port = ports->at; port < ports->at + ports_count(ports); port++) {
            sizes.narrowest = min32(sizes.narrowest, port->is_at_corner || port->sidestep ? 0 : port->width);
            sizes.widest = max32(sizes.widest, port->width);
            sizes.sidestep = max32(sizes.sidestep, port->sidestep);
        }
        sizes.lead = max32(sizes.lead, shortest_lead(pool->prefabs[i]));
    }
    return sizes;
}

static bool has_solid_on_border(const PrefabPool *pool, Job *job)
{
    bool found = false;
    for (int32_t i = 0; i < pool->count; i++) {
        const TileMap *tiles = &pool->prefabs[i]->shape->tiles;
        job_spend(job, tiles->width + tiles->height);
        for (int32_t y = 0; y < tiles->height; y++) {
            int32_t step = y == 0 || y == tiles->height - 1 ? 1 : tiles->width - 1;
            for (int32_t x = 0; x < tiles->width; x += step) {
                found |= tile_row(tiles, y)[x] == TILE_SOLID;
            }
        }
    }
    return found;
}

void settle_link_rules(GraphConstraints *constraints)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    ArenaMark mark = job_mark(job);
    PortSizes *sizes = JOB_ARRAY(job, PortSizes, graph->node_count);
    /* A neighbour's wall must not cover a pit, nor be cut by a doorway that is wider than its own. */
    bool shares_walls = constraints->min_length == 1;
    for (int32_t room = 0; room < graph->node_count; room++) {
        const PrefabPool *pool = &constraints->pools[room];
        bool is_like_last =
            room > 0 && pool->count == 1 && pool[-1].count == 1 && pool->prefabs[0] == pool[-1].prefabs[0];
        sizes[room] = is_like_last ? sizes[room - 1] : port_sizes(pool, job);
        shares_walls = shares_walls && sizes[room].narrowest == sizes[0].widest
                       && sizes[room].widest == sizes[0].widest
                       && (is_like_last || !has_solid_on_border(pool, job));
    }
    int32_t widest = 1;
    int32_t sidesteps = 0;
    int64_t leads = 0;
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        widest = max32(widest, min32(sizes[edge->from].widest, sizes[edge->to].widest));
        sidesteps = max32(sidesteps, sizes[edge->from].sidestep + sizes[edge->to].sidestep);
        leads += sizes[edge->from].lead + sizes[edge->to].lead;
    }
    /* A walk that is allowed for may not be needed, and may even cut a corner. Two walls make 2 tiles anyway.
     */
    if (constraints->min_length > 2) {
        constraints->min_length += 2 * sidesteps;
    }
    int32_t usual_leads = (int32_t)(leads / max32(graph->edge_count, 1));
    constraints->widest = widest;
    constraints->slack = 3 * (widest - 1) / 2 + max32(usual_leads - constraints->min_length, 0);
    constraints->shares_walls = shares_walls;
    job_release(job, mark);
}
