#include "graph/graph.h"

#include "base/sets.h"

Graph graph_build(Job *job, int32_t node_count, const Edge *edges, int32_t edge_count)
{
    job_spend(job, node_count + 4 * (int64_t)edge_count);
    Graph graph = {node_count, edge_count, edges, JOB_ZEROED(job, int32_t, node_count + 1),
                   JOB_ARRAY(job, Arc, 2 * edge_count)};
    for (int32_t i = 0; i < edge_count; i++) {
        graph.first[edges[i].from]++;
        graph.first[edges[i].to]++;
    }
    for (int32_t node = 0; node < node_count; node++) {
        graph.first[node + 1] += graph.first[node];
    }
    for (int32_t i = edge_count - 1; i >= 0; i--) {
        graph.arcs[--graph.first[edges[i].from]] = (Arc){edges[i].to, i};
        graph.arcs[--graph.first[edges[i].to]] = (Arc){edges[i].from, i};
    }
    return graph;
}

Search graph_search(Job *job, const Graph *graph, int32_t start)
{
    job_spend(job, graph->node_count + 2 * (int64_t)graph->edge_count);
    Search search = {job_nones(job, (size_t)graph->node_count),
                     JOB_ARRAY(job, Arc, graph->node_count),
                     {JOB_ARRAY(job, int32_t, graph->node_count), 1}};
    search.distance[start] = 0;
    search.parent[start] = (Arc){NONE, NONE};
    search.order.at[0] = start;
    for (int32_t i = 0; i < search.order.count; i++) {
        int32_t node = search.order.at[i];
        for (int32_t a = graph->first[node]; a < graph->first[node + 1]; a++) {
            Arc arc = graph->arcs[a];
            if (search.distance[arc.to] == NONE) {
                search.distance[arc.to] = search.distance[node] + 1;
                search.parent[arc.to] = (Arc){node, arc.edge};
                search.order.at[search.order.count++] = arc.to;
            }
        }
    }
    return search;
}

/* Each edge outside the search tree closes a cycle, whose tree edges are contracted so that none is seen
 * twice. */
bool *graph_bridges(Job *job, const Graph *graph, const Search *search)
{
    job_spend(job, 8 * (int64_t)graph->edge_count);
    bool *bridges = JOB_ZEROED(job, bool, graph->edge_count);
    int32_t *sets = job_nones(job, (size_t)graph->node_count);
    int32_t *top = JOB_ARRAY(job, int32_t, graph->node_count);
    for (int32_t node = 0; node < graph->node_count; node++) {
        top[node] = node;
        if (search->parent[node].edge != NONE) {
            bridges[search->parent[node].edge] = true;
        }
    }
    for (int32_t i = 0; i < graph->edge_count; i++) {
        Edge edge = graph->edges[i];
        bool in_tree = search->parent[edge.from].edge == i || search->parent[edge.to].edge == i;
        while (!in_tree && set_root(sets, edge.from) != set_root(sets, edge.to)) {
            int32_t a = top[set_root(sets, edge.from)];
            int32_t b = top[set_root(sets, edge.to)];
            int32_t deeper = search->distance[a] >= search->distance[b] ? a : b;
            Arc up = search->parent[deeper];
            int32_t new_top = top[set_root(sets, up.to)];
            bridges[up.edge] = false;
            set_join(sets, deeper, up.to);
            top[set_root(sets, deeper)] = new_top;
        }
    }
    return bridges;
}
