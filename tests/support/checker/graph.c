/* The graph layout: the rooms are the nodes, and the links are the edges and corridor nodes. */
#include "support/checker/level.h"

static const json_t *graph_list(const Level *level, const char *name)
{
    return asked(asked(level->request, "graph"), name);
}

static bool has_type(const json_t *node, const char *type)
{
    return same(asked_word(node, "type", ""), type);
}

const json_t **nodes_by_room(const Level *level)
{
    const json_t *nodes = graph_list(level, "nodes");
    NameIndex ids = index_by_id(nodes);
    const json_t **by_room = SCRATCH(const json_t *, level->rooms.count);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const char *name = got_text(level->rooms.at[i].json, "name");
        int32_t node = names_find(&ids, name);
        REQUIRE(nodes && !is_secret(&level->rooms.at[i]) ? node != NONE : !*name, "room %d has a wrong name",
                i);
        by_room[i] = *name ? element(nodes, node) : NULL;
    }
    return by_room;
}

/* For each node its room, or NONE for a corridor. */
static int32_t *check_nodes(const Level *level, const json_t *nodes, const NameIndex *ids)
{
    int32_t *room_of = job_nones(&checker_job, (size_t)length_of(nodes));
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const json_t *room = level->rooms.at[i].json;
        REQUIRE(got_int(room, "gridX") == NONE && got_int(room, "gridY") == NONE, "room %d has a cell", i);
        if (!is_secret(&level->rooms.at[i])) {
            int32_t node = names_find(ids, got_text(room, "name"));
            REQUIRE(node != NONE && room_of[node] == NONE, "room %d has no node of its own", i);
            room_of[node] = i;
        }
    }
    int32_t entrance = NONE;
    for (int32_t i = 0; i < length_of(nodes); i++) {
        const json_t *node = element(nodes, i);
        REQUIRE((room_of[i] == NONE) == has_type(node, "corridor"), "node %d must be a room or a corridor",
                i);
        if (has_type(node, "entrance") || (entrance == NONE && !has_type(node, "boss"))) {
            entrance = room_of[i];
        }
    }
    REQUIRE(entrance == NONE || entrance == level->entrance, "the entrance is not the graph's");
    return room_of;
}

static const char *pair_name(int32_t a, int32_t b)
{
    return job_format(&checker_job, "%d %d", min32(a, b), max32(a, b));
}

void check_graph(const Level *level)
{
    const json_t *grid = got(level->reply, "grid", JSON_OBJECT);
    REQUIRE(!got_int(grid, "width") && !got_int(grid, "height") && !length_of(got(grid, "cells", JSON_ARRAY)),
            "the grid is not empty");
    const json_t *nodes = graph_list(level, "nodes");
    const json_t *edges = graph_list(level, "edges");
    NameIndex ids = index_by_id(nodes);
    const int32_t *room_of = check_nodes(level, nodes, &ids);

    NameIndex linked = names_new(&checker_job, level->links.count);
    int32_t spare_links = 0;
    for (int32_t i = 0; i < level->links.count; i++) {
        names_add(&linked, pair_name(level->links.at[i].from, level->links.at[i].to), i);
        spare_links += !level->links.at[i].secret;
    }
    int32_t *first_end = job_nones(&checker_job, (size_t)length_of(nodes)); /* of each corridor */
    for (int32_t i = 0; i < length_of(edges); i++) {
        int32_t from = names_find(&ids, asked_text(element(edges, i), "from", ""));
        int32_t to = names_find(&ids, asked_text(element(edges, i), "to", ""));
        REQUIRE(from != NONE && to != NONE, "edge %d names no node", i);
        int32_t room = max32(room_of[from], room_of[to]);
        int32_t other = min32(room_of[from], room_of[to]);
        if (other == NONE) {
            int32_t corridor = room_of[from] == NONE ? from : to;
            other = first_end[corridor];
            first_end[corridor] = room;
        }
        REQUIRE(other == NONE || names_find(&linked, pair_name(room, other)) != NONE, "edge %d has no link",
                i);
        spare_links -= other != NONE;
    }
    REQUIRE(spare_links == 0, "a link is no edge of the graph");
}
