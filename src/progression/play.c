#include "progression/play.h"

#include "progression/solution.h"

/*
 * For each room, the fewest links, or the fewest locks, on a way to it. The rooms of one count are finished
 * before those of the next, which wait in `later`.
 */
static const int32_t *count_on_way(Job *job, const Dungeon *dungeon, const Graph *graph, bool only_locks)
{
    job_spend(job, 2 * ((int64_t)graph->node_count + graph->edge_count));
    int32_t *counts = job_nones(job, (size_t)graph->node_count);
    IntList now = {JOB_ARRAY(job, int32_t, 2 * graph->edge_count + 1), 0};
    IntList later = {JOB_ARRAY(job, int32_t, 2 * graph->edge_count + 1), 0};
    now.at[now.count++] = dungeon->entrance.room;
    for (int32_t count = 0; now.count > 0; count++) {
        while (now.count > 0) {
            int32_t room = now.at[--now.count];
            if (counts[room] != NONE) {
                continue;
            }
            counts[room] = count;
            /* A way through a secret room counts only for the secret rooms behind it. */
            bool is_secret = room_is(&dungeon->rooms.at[room], ROOM_SECRET);
            for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
                const Link *link = &dungeon->links.at[graph->arcs[a].edge];
                if (counts[graph->arcs[a].to] == NONE && link_leads_from(link, room)
                    && (!is_secret || room_is(&dungeon->rooms.at[graph->arcs[a].to], ROOM_SECRET))) {
                    IntList *list = only_locks && !link->lock ? &now : &later;
                    list->at[list->count++] = graph->arcs[a].to;
                }
            }
        }
        IntList emptied = now;
        now = later;
        later = emptied;
    }
    return counts;
}

void measure_room_depths(Job *job, Dungeon *dungeon)
{
    ArenaMark mark = job_mark(job);
    Graph graph = graph_of_links(job, dungeon);
    const int32_t *depths = count_on_way(job, dungeon, &graph, false);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].depth = depths[id];
    }
    job_release(job, mark);
}

bool trace_play(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    Graph graph = graph_of_links(job, dungeon);
    bool has_locks = false;
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        has_locks |= dungeon->links.at[i].lock > 0;
    }
    const int32_t *zones = has_locks ? count_on_way(job, dungeon, &graph, true) : NULL;
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].zone = zones ? zones[id] : 0;
    }
    if (dungeon->solution.count == 0) {
        dungeon->solution = find_solution(job, spec->key_types, dungeon, &graph, has_locks);
    }
    return dungeon->solution.count > 0
           || job_fail(job, ERROR_IMPOSSIBLE, "/keyTypes", "No way to the boss was found with these keys.");
}
