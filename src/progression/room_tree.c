#include "progression/room_tree.h"

typedef struct {
    const Dungeon *dungeon;
    const Graph *graph;
    RoomTree *tree;
    IntList directed; /* links that were passed over, in case nothing else leads to their rooms */
} Growth;

/* The numbers that a branch's rooms have in a depth-first order, and those of the rooms that lead into it. */
typedef struct {
    int32_t first, next;
    int32_t lowest_source, highest_source;
} BranchSpan;

static void attach(RoomTree *tree, int32_t room, int32_t parent, int32_t link)
{
    if (tree->rooms[room].size == 0) {
        tree->rooms[room] = (TreeRoom){.parent = parent, .link = link, .size = 1, .fork = NONE};
        tree->order.at[tree->order.count++] = room;
    }
}

static void attach_neighbours(Growth *growth, int32_t room)
{
    for (int32_t a = growth->graph->first[room]; a < growth->graph->first[room + 1]; a++) {
        Arc arc = growth->graph->arcs[a];
        const Link *link = &growth->dungeon->links.at[arc.edge];
        if (!link_is_directed(link)) {
            attach(growth->tree, arc.to, room, arc.edge);
        } else if (link->from == room) {
            growth->directed.at[growth->directed.count++] = arc.edge;
        }
    }
}

static void attach_all(Job *job, const Dungeon *dungeon, const Graph *graph, RoomTree *tree)
{
    Growth growth = {dungeon, graph, tree, {JOB_ARRAY(job, int32_t, graph->edge_count), 0}};
    bool boss_waits = false;
    attach(tree, dungeon->entrance.room, NONE, NONE);
    for (int32_t next = 0, next_directed = 0;;) {
        if (next < tree->order.count) {
            int32_t room = tree->order.at[next++];
            if (room == dungeon->boss.room) {
                boss_waits = true;
            } else {
                attach_neighbours(&growth, room);
            }
        } else if (boss_waits) {
            boss_waits = false;
            attach_neighbours(&growth, dungeon->boss.room);
        } else if (next_directed < growth.directed.count) {
            int32_t link = growth.directed.at[next_directed++];
            attach(tree, graph->edges[link].to, graph->edges[link].from, link);
        } else {
            return;
        }
    }
}

static void trace_main_way(Job *job, const Dungeon *dungeon, RoomTree *tree)
{
    int32_t count = 0;
    for (int32_t room = dungeon->boss.room; room != NONE; room = tree->rooms[room].parent) {
        count++;
    }
    tree->main_way = (IntList){JOB_ARRAY(job, int32_t, count), count};
    for (int32_t room = dungeon->boss.room; room != NONE; room = tree->rooms[room].parent) {
        tree->main_way.at[--count] = room;
        tree->rooms[room].fork = count;
    }
    tree->rooms[dungeon->boss.room].is_remote = true;
    for (int32_t i = 1; i < tree->order.count; i++) {
        TreeRoom *room = &tree->rooms[tree->order.at[i]];
        const TreeRoom *parent = &tree->rooms[room->parent];
        if (room->fork == NONE) {
            room->fork = parent->fork;
            room->detour = parent->detour + 1;
            room->is_remote = parent->is_remote || !link_is_plain(&dungeon->links.at[room->link]);
        }
    }
}

static void add_sources(BranchSpan *span, int32_t lowest, int32_t highest)
{
    span->lowest_source = min32(span->lowest_source, lowest);
    span->highest_source = max32(span->highest_source, highest);
}

static void find_sealed_branches(Job *job, const Dungeon *dungeon, RoomTree *tree)
{
    BranchSpan *spans = JOB_ARRAY(job, BranchSpan, tree->order.count);
    for (int32_t i = tree->order.count - 1; i > 0; i--) {
        const TreeRoom *room = &tree->rooms[tree->order.at[i]];
        tree->rooms[room->parent].size += room->size;
    }
    spans[tree->order.at[0]] = (BranchSpan){0, 1, 0, 0};
    for (int32_t i = 1; i < tree->order.count; i++) {
        const TreeRoom *room = &tree->rooms[tree->order.at[i]];
        int32_t first = spans[room->parent].next;
        spans[room->parent].next += room->size;
        spans[tree->order.at[i]] = (BranchSpan){first, first + 1, first, first};
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        tree->rooms[link->to].has_landing |= link->one_way;
        if (tree->rooms[link->to].link == i || tree->rooms[link->from].link == i) {
            continue;
        }
        add_sources(&spans[link->to], spans[link->from].first, spans[link->from].first);
        if (!link_is_directed(link)) {
            add_sources(&spans[link->from], spans[link->to].first, spans[link->to].first);
        }
    }
    for (int32_t i = tree->order.count - 1; i > 0; i--) {
        TreeRoom *room = &tree->rooms[tree->order.at[i]];
        const BranchSpan *span = &spans[tree->order.at[i]];
        room->is_sealed = span->lowest_source >= span->first && span->highest_source < span->next;
        tree->rooms[room->parent].has_landing |= room->has_landing;
        add_sources(&spans[room->parent], span->lowest_source, span->highest_source);
    }
}

bool grow_room_tree(Job *job, const Dungeon *dungeon, const Graph *graph, RoomTree *tree)
{
    job_spend(job, 8 * ((int64_t)graph->node_count + graph->edge_count));
    *tree = (RoomTree){.rooms = JOB_ZEROED(job, TreeRoom, graph->node_count),
                       .order = {JOB_ARRAY(job, int32_t, graph->node_count), 0}};
    attach_all(job, dungeon, graph, tree);
    if (tree->order.count < graph->node_count) {
        return false;
    }
    trace_main_way(job, dungeon, tree);
    find_sealed_branches(job, dungeon, tree);
    return true;
}
