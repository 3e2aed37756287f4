#include "dungeon/layout/graph/blame.h"

#include "dungeon/layout/graph/embedding.h"

enum { NAMED_ROOMS = 12 };

/* The room that failed most, or NONE; with `on_loop`, of those that lie on a loop. */
static int32_t most_failed(const GraphBrief *brief, const int32_t *failures, bool on_loop)
{
    int32_t worst = NONE;
    for (int32_t dart = 0; dart < 2 * brief->graph->edge_count; dart++) {
        int32_t room = dart_origin(brief->graph, dart);
        if ((!on_loop || brief->blocks.has_loops[brief->blocks.of_edge[dart / 2]])
            && failures[room] > (worst == NONE ? 0 : failures[worst])) {
            worst = room;
        }
    }
    return worst;
}

/* Names the rooms of the shortest loop through this one: the first edge to join two branches of a search. */
static const char *name_loop(const GraphBrief *brief, const Room *rooms, int32_t start)
{
    Job *job = brief->job;
    const Graph *graph = brief->graph;
    Search search = graph_search(job, graph, start);
    int32_t *branch = job_nones(job, (size_t)graph->node_count);
    for (int32_t i = 1; i < graph->node_count; i++) {
        int32_t room = search.order.at[i];
        branch[room] = search.parent[room].to == start ? room : branch[search.parent[room].to];
    }
    Edge closing = {start, start};
    int32_t length = INT32_MAX;
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        int32_t through = search.distance[edge->from] + search.distance[edge->to] + 1;
        if (edge->from != start && edge->to != start && branch[edge->from] != branch[edge->to]
            && through < length) {
            closing = *edge;
            length = through;
        }
    }
    int32_t *loop = JOB_ARRAY(job, int32_t, length);
    for (int32_t room = closing.from; room != NONE; room = search.parent[room].to) {
        loop[search.distance[room]] = room;
    }
    for (int32_t room = closing.to; room != start; room = search.parent[room].to) {
        loop[length - search.distance[room]] = room;
    }
    const char *names = job_format(job, "\"%.48s\"", rooms[start].name);
    for (int32_t i = 1; i < min32(length, NAMED_ROOMS); i++) {
        names = job_format(job, "%s, \"%.48s\"", names, rooms[loop[i]].name);
    }
    return length > NAMED_ROOMS ? job_format(job, "%s and %d more rooms", names, length - NAMED_ROOMS)
                                : names;
}

bool blame_max_length(const GraphBrief *brief, const Room *rooms, const int32_t *failures)
{
    /* A loop that closes only now and then leaves no space for what hangs on it, so it is named first. */
    enum { LOOP_SHARE = 8 };
    int32_t worst = max32(most_failed(brief, failures, false), 0);
    int32_t on_loop = most_failed(brief, failures, true);
    if (on_loop != NONE && failures[on_loop] >= failures[worst] / LOOP_SHARE) {
        return job_fail(
            brief->job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
            "The loop through %s would not close with links of at most %d tiles. Raise maxCorridor "
            "or leave it out.",
            name_loop(brief, rooms, on_loop), brief->max_length);
    }
    return job_fail(
        brief->job, ERROR_SEARCH_EXHAUSTED, "/maxCorridor",
        "The room \"%s\" found no place beside its neighbours with links of at most %d tiles. Raise "
        "maxCorridor or leave it out.",
        rooms[worst].name, brief->max_length);
}
