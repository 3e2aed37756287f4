#include "layout/graph/plan.h"

#include "layout/graph/prepare.h"

bool plan_graph(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedGraph *prepared = dungeon->prepared;
    const Graph *graph = &prepared->rooms.graph;
    job_spend(job, 4 * (int64_t)(graph->node_count + graph->edge_count + spec->secret_rooms));
    dungeon->rooms.at = JOB_ARRAY(job, Room, graph->node_count + spec->secret_rooms);
    dungeon->links.at = JOB_ARRAY(job, Link, graph->edge_count + SIDE_COUNT * spec->secret_rooms);
    for (int32_t room = 0; room < graph->node_count; room++) {
        const NodeSpec *node = node_of(prepared, room);
        dungeon->rooms.at[dungeon->rooms.count++] = (Room){.type = room_type_of(node), .name = node->id};
    }
    for (int32_t i = 0; i < graph->edge_count; i++) {
        Edge ends = graph->edges[i];
        dungeon->links.at[dungeon->links.count++] =
            (Link){.from = ends.from, .to = ends.to, .edge = prepared->rooms.edges[i]};
    }
    dungeon->entrance.room = prepared->rooms.entrance;
    dungeon->boss.room = prepared->rooms.boss;
    return true;
}
