#include "progression/exit_room.h"

#include "progression/link_graph.h"

typedef struct {
    const Dungeon *dungeon;
    Graph graph;
    bool *is_seen;
    IntList queue;
} Flood;

static bool has_exit_marker(const Shape *shape, Job *job)
{
    bool found = false;
    job_spend(job, shape->markers.count);
    for (int32_t i = 0; !found && i < shape->markers.count; i++) {
        found = strcmp(shape->markers.at[i].name, "exit") == 0
                && bitgrid_has(&shape->floor, shape->markers.at[i].tile);
    }
    return found;
}

/* The winner may have no key left, and should not have to search. */
static bool is_open_from(const Dungeon *dungeon, int32_t room, Arc arc)
{
    const Link *link = &dungeon->links.at[arc.edge];
    return link->lock == 0 && !link->secret && link_leads_from(link, room)
           && !room_is(&dungeon->rooms.at[arc.to], ROOM_SECRET);
}

/* Lists the unseen rooms that are joined to `start`, nearest first. */
static void spread(Flood *flood, int32_t start, bool by_open_links)
{
    flood->is_seen[start] = true;
    flood->queue.at[0] = start;
    flood->queue.count = 1;
    for (int32_t i = 0; i < flood->queue.count; i++) {
        int32_t room = flood->queue.at[i];
        for (int32_t a = flood->graph.first[room]; a < flood->graph.first[room + 1]; a++) {
            Arc arc = flood->graph.arcs[a];
            if (!flood->is_seen[arc.to] && (!by_open_links || is_open_from(flood->dungeon, room, arc))) {
                flood->is_seen[arc.to] = true;
                flood->queue.at[flood->queue.count++] = arc.to;
            }
        }
    }
}

int32_t choose_exit_room(Job *job, const Dungeon *dungeon)
{
    int32_t boss = dungeon->boss.room;
    if (!dungeon->legend || boss == dungeon->entrance.room) {
        return boss;
    }
    job_spend(job, 4 * ((int64_t)dungeon->rooms.count + dungeon->links.count));
    ArenaMark mark = job_mark(job);
    Flood flood = {dungeon,
                   graph_of_links(job, dungeon),
                   JOB_ZEROED(job, bool, dungeon->rooms.count),
                   {JOB_ARRAY(job, int32_t, dungeon->rooms.count), 0}};
    flood.is_seen[boss] = true;
    spread(&flood, dungeon->entrance.room, false);
    spread(&flood, boss, true);
    int32_t chosen = NONE;
    for (int32_t i = 0; chosen == NONE && i < flood.queue.count; i++) {
        chosen = has_exit_marker(dungeon->rooms.at[flood.queue.at[i]].shape, job) ? flood.queue.at[i] : NONE;
    }
    job_release(job, mark);
    return chosen == NONE ? boss : chosen;
}
