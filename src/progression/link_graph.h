/* A floor's rooms and links as a graph, whose edges have the links' indexes. */
#ifndef PROGRESSION_LINK_GRAPH_H
#define PROGRESSION_LINK_GRAPH_H

#include "graph/graph.h"
#include "level/dungeon.h"

static inline Graph graph_of_links(Job *job, const Dungeon *dungeon)
{
    Edge *edges = JOB_ARRAY(job, Edge, dungeon->links.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        edges[i] = (Edge){dungeon->links.at[i].from, dungeon->links.at[i].to};
    }
    return graph_build(job, dungeon->rooms.count, edges, dungeon->links.count);
}

static inline bool link_is_directed(const Link *link)
{
    return link->one_way || link->shortcut;
}

/* Whether its direction lets a player who has never crossed it do so from this room. */
static inline bool link_leads_from(const Link *link, int32_t room)
{
    return link->from == room || !link_is_directed(link);
}

static inline bool room_is(const Room *room, const char *type)
{
    return strcmp(room->type, type) == 0;
}

static inline bool leads_to_secret_room(const Dungeon *dungeon, Arc arc)
{
    return dungeon->links.at[arc.edge].secret && room_is(&dungeon->rooms.at[arc.to], ROOM_SECRET);
}

#endif
