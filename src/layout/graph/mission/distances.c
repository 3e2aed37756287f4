#include "layout/graph/mission/distances.h"

#include "base/heap.h"
#include "graph/graph.h"

static int32_t *distances(const Dungeon *dungeon, bool in_locks, Job *job)
{
    job_spend(job, 16 * (int64_t)dungeon->links.count);
    Edge *edges = JOB_ARRAY(job, Edge, dungeon->links.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        edges[i] = (Edge){dungeon->links.at[i].from, dungeon->links.at[i].to};
    }
    Graph graph = graph_build(job, dungeon->rooms.count, edges, dungeon->links.count);
    int32_t *distance = job_nones(job, (size_t)graph.node_count);
    Heap nearest = heap_new(job, 1 + graph.edge_count);
    for (heap_push(&nearest, 0, dungeon->entrance.room); nearest.count > 0;) {
        int32_t here = heap_lowest(&nearest);
        int32_t room = heap_pop(&nearest);
        if (distance[room] != NONE) {
            continue;
        }
        distance[room] = here;
        for (int32_t a = graph.first[room]; a < graph.first[room + 1]; a++) {
            const Link *link = &dungeon->links.at[graph.arcs[a].edge];
            if (distance[graph.arcs[a].to] == NONE
                && (link->from == room || !(link->one_way || link->shortcut))) {
                heap_push(&nearest, here + (!in_locks || link->lock), graph.arcs[a].to);
            }
        }
    }
    return distance;
}

void measure_mission_depths(Dungeon *dungeon, Job *job)
{
    const int32_t *depths = distances(dungeon, false, job);
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        dungeon->rooms.at[room].depth = depths[room];
    }
}

bool measure_mission_zones(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const int32_t *zones = spec->key_types.count ? distances(dungeon, true, job) : NULL;
    for (int32_t room = 0; zones && room < dungeon->rooms.count; room++) {
        dungeon->rooms.at[room].zone = zones[room];
    }
    return true;
}
