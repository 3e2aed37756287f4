#include "layout/graph/prepare.h"

#include "base/limits.h"
#include "layout/graph/request_checks.h"

static bool check_graph(const DungeonSpec *spec, Job *job, RoomGraph *rooms)
{
    ViolationList violations = graph_validate(&spec->graph, job, rooms);
    if (violations.count > 0) {
        job->error.violations = violations;
        return job_fail(job, ERROR_INVALID_GRAPH, "/graph", "The graph is not valid%s. %s",
                        violations.count > 1
                            ? job_format(job, "; this is the first of %d violations", violations.count)
                            : "",
                        violations.at[0].detail);
    }
    if (rooms->graph.node_count > LIMIT_ROOMS) {
        return job_fail(job, ERROR_LIMIT_EXCEEDED, "/graph/nodes",
                        "The graph has %d rooms, and the rooms limit is %d.", rooms->graph.node_count,
                        LIMIT_ROOMS);
    }
    return check_secret_host(spec, rooms->graph.node_count, job);
}

/* Two rooms' boxes share at most their walls. */
static int64_t least_area(PrefabPool pool)
{
    int64_t least = pool.count ? INT32_MAX : 0;
    for (int32_t i = 0; i < pool.count; i++) {
        least = min32((int32_t)least, (pool.prefabs[i]->width - 1) * (pool.prefabs[i]->height - 1));
    }
    return least;
}

/* Refuses rooms that pass the tiles limit however they lie, before any time goes into laying them out. */
static bool check_area(const PreparedGraph *prepared, Job *job)
{
    const PrefabLibrary *library = &prepared->library;
    int64_t smallest = least_area(library->unreserved);
    for (int32_t i = 0; i < prepared->spec->templates.count; i++) {
        int64_t area = least_area(library->by_template[i]);
        smallest = i == 0 || area < smallest ? area : smallest;
    }
    int64_t open = smallest * prepared->rooms.graph.node_count;
    int64_t all = open + least_area(library->secret) * prepared->spec->secret_rooms;
    return all <= LIMIT_TILES
           || job_fail(job, ERROR_LIMIT_EXCEEDED, open > LIMIT_TILES ? "/graph" : "/secretRooms",
                       "These rooms would pass the tiles limit of %d. Ask for fewer or smaller rooms.",
                       LIMIT_TILES);
}

const void *prepare_graph(const DungeonSpec *spec, Job *job)
{
    PreparedGraph *prepared = JOB_ARRAY(job, PreparedGraph, 1);
    prepared->spec = spec;
    bool is_met = library_build(spec, job, &prepared->library)
                  && check_node_templates(&spec->graph, &prepared->library.template_ids, job)
                  && check_graph(spec, job, &prepared->rooms) && check_area(prepared, job);
    return is_met ? prepared : NULL;
}
