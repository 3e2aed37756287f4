#include "layout/graph/max_length.h"

#define ADVICE "Another seed may work. Raise maxCorridor, or leave it out to be certain."

enum { NAMED_ROOMS = 12 };

/* The link with the greatest excess, or NONE; with `on_loop`, of those that lie on a loop. */
static int32_t worst_link(const GraphConstraints *constraints, const int32_t *excesses, bool on_loop)
{
    int32_t worst = NONE;
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        if ((!on_loop || constraints->blocks.has_loops[constraints->blocks.of_edge[edge]])
            && excesses[edge] > (worst == NONE ? 0 : excesses[worst])) {
            worst = edge;
        }
    }
    return worst;
}

/* Names the rooms of the shortest loop through a link: the way between its ends that avoids it. */
static const char *name_loop(const GraphConstraints *constraints, const Room *rooms, int32_t link)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    Edge *others = JOB_ARRAY(job, Edge, graph->edge_count - 1);
    for (int32_t edge = 0; edge < graph->edge_count - 1; edge++) {
        others[edge] = graph->edges[edge + (edge >= link)];
    }
    Graph rest = graph_build(job, graph->node_count, others, graph->edge_count - 1);
    Search search = graph_search(job, &rest, graph->edges[link].to);
    int32_t room = graph->edges[link].from;
    int32_t length = search.distance[room] + 1;
    const char *names = job_format(job, "\"%.48s\"", rooms[room].name);
    for (int32_t i = 1; i < min32(length, NAMED_ROOMS); i++) {
        room = search.parent[room].to;
        names = job_format(job, "%s, \"%.48s\"", names, rooms[room].name);
    }
    return length > NAMED_ROOMS ? job_format(job, "%s and %d more rooms", names, length - NAMED_ROOMS)
                                : names;
}

bool refuse_max_length(const GraphConstraints *constraints, const Room *rooms, const int32_t *excesses)
{
    /* A tight loop leaves no space for what hangs on it, so it is named even where that fared worse. */
    enum { LOOP_SHARE = 8 };
    int32_t worst = worst_link(constraints, excesses, false);
    int32_t on_loop = worst_link(constraints, excesses, true);
    if (on_loop != NONE && excesses[on_loop] >= excesses[worst] / LOOP_SHARE) {
        return job_fail(constraints->job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
                        "The loop through %s would not close with links of at most %d tiles. " ADVICE,
                        name_loop(constraints, rooms, on_loop), constraints->max_length);
    }
    Edge link = constraints->graph->edges[worst];
    return job_fail(
        constraints->job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
        "The rooms \"%.48s\" and \"%.48s\" found no place beside each other with links of at most %d "
        "tiles. " ADVICE,
        rooms[link.from].name, rooms[link.to].name, constraints->max_length);
}
