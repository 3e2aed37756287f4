#include "progression/unlocking.h"

#include "base/heap.h"

typedef struct {
    const Player *player;
    const Graph *graph;
    Unlocking found;
    bool *is_reached;
    IntList reached;
    int32_t *near_room;                    /* by lock: the end at which it was met */
    int32_t *first_waiting, *next_waiting; /* a chain of locks for each lasting key that is not found yet */
    Heap ready; /* locks: those that spend nothing first, and then as they were met */
} Flood;

static void offer_lock(Flood *flood, int32_t link)
{
    const Player *player = flood->player;
    IntList needs = player->dungeon->links.at[link].needs;
    for (int32_t i = 0; i < needs.count; i++) {
        const KeyTypeSpec *type = &player->types.at[needs.at[i]];
        if (!type->consumed && type->held == 0 && flood->found.key_room[needs.at[i]] == NONE) {
            flood->next_waiting[link] = flood->first_waiting[needs.at[i]];
            flood->first_waiting[needs.at[i]] = link;
            return;
        }
    }
    heap_push(&flood->ready, player_would_spend(player, link) ? flood->reached.count : 0, link);
}

static void reach(Flood *flood, int32_t room, int32_t threshold)
{
    flood->is_reached[room] = true;
    flood->found.threshold[room] = threshold;
    flood->reached.at[flood->reached.count++] = room;
}

static void search_room(Flood *flood, int32_t room)
{
    const Dungeon *dungeon = flood->player->dungeon;
    for (int32_t key = flood->player->first_key[room]; key != NONE; key = flood->player->next_key[key]) {
        int32_t type = dungeon->keys.at[key].lock - 1;
        if (flood->found.key_room[type] != NONE) {
            continue;
        }
        flood->found.key_room[type] = room;
        for (int32_t link = flood->first_waiting[type], next = NONE; link != NONE; link = next) {
            next = flood->next_waiting[link];
            offer_lock(flood, link);
        }
    }
    for (int32_t a = flood->graph->first[room]; a < flood->graph->first[room + 1]; a++) {
        Arc arc = flood->graph->arcs[a];
        const Link *link = &dungeon->links.at[arc.edge];
        if (flood->is_reached[arc.to] || !link_leads_from(link, room) || leads_to_secret_room(dungeon, arc)) {
            continue;
        }
        if (link->lock) {
            flood->near_room[arc.edge] = room;
            offer_lock(flood, arc.edge);
        } else {
            reach(flood, arc.to, flood->found.threshold[room]);
        }
    }
}

Unlocking find_unlocking(const Player *player, const Graph *graph)
{
    Job *job = player->job;
    job_spend(job, 4 * ((int64_t)graph->node_count + graph->edge_count));
    Flood flood = {player,
                   graph,
                   {job_nones(job, (size_t)graph->node_count), JOB_ARRAY(job, Arc, graph->node_count),
                    job_nones(job, (size_t)player->types.count)},
                   JOB_ZEROED(job, bool, graph->node_count),
                   {JOB_ARRAY(job, int32_t, graph->node_count), 0},
                   JOB_ARRAY(job, int32_t, graph->edge_count),
                   job_nones(job, (size_t)player->types.count),
                   JOB_ARRAY(job, int32_t, graph->edge_count),
                   heap_new(job, graph->edge_count)};
    reach(&flood, player->dungeon->entrance.room, NONE);
    for (int32_t next = 0; !flood.is_reached[player->dungeon->boss.room];) {
        if (next < flood.reached.count) {
            search_room(&flood, flood.reached.at[next++]);
            continue;
        }
        if (flood.ready.count == 0) {
            break;
        }
        int32_t link = heap_pop(&flood.ready);
        int32_t room = graph->edges[link].from + graph->edges[link].to - flood.near_room[link];
        if (!flood.is_reached[room]) {
            flood.found.lock[room] = (Arc){flood.near_room[link], link};
            reach(&flood, room, room);
        }
    }
    return flood.found;
}
