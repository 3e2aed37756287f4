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
        bool is_added = !*name && level->version > 1;
        REQUIRE(nodes && !is_secret(&level->rooms.at[i]) && !is_added ? node != NONE : !*name,
                "room %d has a wrong name", i);
        by_room[i] = *name ? element(nodes, node) : NULL;
    }
    return by_room;
}

static bool strings_rooms(const json_t *edge)
{
    return asked_int(edge, "minRooms", 0) > 0 || asked_int(edge, "maxRooms", 0) > 0;
}

static bool leaves_nodes_out(const json_t *nodes)
{
    bool found = false;
    for (int32_t i = 0; i < length_of(nodes); i++) {
        found |= asked_number(element(nodes, i), "chance", 1) < 1;
    }
    return found;
}

bool graph_varies(const Level *level)
{
    const json_t *edges = graph_list(level, "edges");
    bool varies = leaves_nodes_out(graph_list(level, "nodes"));
    for (int32_t i = 0; i < length_of(edges); i++) {
        varies |= asked_int(element(edges, i), "maxRooms", 0)
                  > max32(asked_int(element(edges, i), "minRooms", 0), 0);
    }
    return varies;
}

static void check_added_rooms(const Level *level, const json_t *edges, bool may_lack_edges)
{
    int32_t side_rooms = asked_int(asked(level->request, "graph"), "sideRooms", 0);
    Range range = {side_rooms, side_rooms};
    for (int32_t i = 0; i < length_of(edges); i++) {
        int32_t least = max32(asked_int(element(edges, i), "minRooms", 0), 0);
        range.min += may_lack_edges ? 0 : least;
        range.max += max32(least, asked_int(element(edges, i), "maxRooms", 0));
    }
    int32_t added = 0;
    for (int32_t i = 0; i < level->rooms.count; i++) {
        added += !is_secret(&level->rooms.at[i]) && !*got_text(level->rooms.at[i].json, "name");
    }
    REQUIRE(added >= range.min && added <= range.max, "%d rooms are added to the graph", added);
}

static void check_gifts(const Level *level, const json_t *node, int32_t room)
{
    const json_t *gives = asked(node, "gives");
    const json_t *keys = got(level->reply, "keys", JSON_ARRAY);
    for (int32_t i = 0; i < length_of(gives); i++) {
        const char *id = as_text(element(gives, i));
        int32_t owed = 0;
        for (int32_t j = 0; j <= i; j++) {
            owed += same(as_text(element(gives, j)), id);
        }
        for (int32_t j = 0; j < length_of(keys); j++) {
            owed -= got_int(element(keys, j), "room") == room && same(got_text(element(keys, j), "id"), id);
        }
        REQUIRE(owed <= 0, "room %d lacks its key \"%s\"", room, id);
    }
}

static void check_door_rules(const LevelLink *link, const json_t *edge, int32_t index, int32_t from)
{
    const json_t *needs = asked(edge, "needs");
    bool agrees = link->one_way == asked_flag(edge, "oneWay")
                  && link->shortcut == asked_flag(edge, "shortcut")
                  && link->secret == asked_flag(edge, "secret")
                  && (link->from == from || (!link->one_way && !link->shortcut));
    for (int32_t i = 0; i < length_of(needs); i++) {
        agrees &= same(as_text(element(needs, i)), as_text(element(got(link->json, "needs", JSON_ARRAY), i)));
    }
    REQUIRE(agrees, "the link of edge %d has other rules", index);
}

/* For each node its room, or NONE for a corridor or a node that is left out. */
static int32_t *check_nodes(const Level *level, const json_t *nodes, const NameIndex *ids)
{
    int32_t *room_of = job_nones(&checker_job, (size_t)length_of(nodes));
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const json_t *room = level->rooms.at[i].json;
        REQUIRE(got_int(room, "gridX") == NONE && got_int(room, "gridY") == NONE, "room %d has a cell", i);
        if (*got_text(room, "name")) {
            int32_t node = names_find(ids, got_text(room, "name"));
            REQUIRE(node != NONE && room_of[node] == NONE, "room %d has no node of its own", i);
            room_of[node] = i;
        }
    }
    int32_t entrance = NONE;
    bool may_lack_nodes = leaves_nodes_out(nodes);
    for (int32_t i = 0; i < length_of(nodes); i++) {
        const json_t *node = element(nodes, i);
        REQUIRE((room_of[i] == NONE) == has_type(node, "corridor") || (room_of[i] == NONE && may_lack_nodes),
                "node %d must be a room or a corridor", i);
        if (room_of[i] != NONE) {
            check_gifts(level, node, room_of[i]);
        }
        if (has_type(node, "entrance") || (entrance == NONE && !has_type(node, "boss"))) {
            entrance = room_of[i];
        }
    }
    REQUIRE(entrance == NONE || entrance == level->entrance, "the entrance is not the graph's");
    return room_of;
}

static const char *pair_name(int32_t a, int32_t b, bool warp)
{
    return job_format(&checker_job, "%d %d %d", min32(a, b), max32(a, b), warp);
}

void check_graph(const Level *level)
{
    check_no_grid(level);
    const json_t *nodes = graph_list(level, "nodes");
    const json_t *edges = graph_list(level, "edges");
    NameIndex ids = index_by_id(nodes);
    const int32_t *room_of = check_nodes(level, nodes, &ids);
    check_added_rooms(level, edges, leaves_nodes_out(nodes));

    NameIndex linked = names_new(&checker_job, level->links.count);
    int32_t spare_links = 0; /* between the rooms of two nodes */
    for (int32_t i = 0; i < level->links.count; i++) {
        LevelLink link = level->links.at[i];
        names_add(&linked, pair_name(link.from, link.to, link.warp), i);
        spare_links += *got_text(level->rooms.at[link.from].json, "name")
                       && *got_text(level->rooms.at[link.to].json, "name");
    }
    int32_t *first_edge = job_nones(&checker_job, (size_t)length_of(nodes)); /* of each corridor */
    int32_t *first_end = job_nones(&checker_job, (size_t)length_of(nodes));
    for (int32_t i = 0; i < length_of(edges); i++) {
        const json_t *edge = element(edges, i);
        int32_t from = names_find(&ids, asked_text(edge, "from", ""));
        int32_t to = names_find(&ids, asked_text(edge, "to", ""));
        REQUIRE(from != NONE && to != NONE, "edge %d names no node", i);
        int32_t room = max32(room_of[from], room_of[to]);
        int32_t other = min32(room_of[from], room_of[to]);
        int32_t corridor = room_of[from] == NONE ? from : to;
        const json_t *first_half = NULL;
        if (other == NONE && has_type(element(nodes, corridor), "corridor")) {
            other = first_end[corridor];
            first_half = element(edges, first_edge[corridor]);
            first_end[corridor] = room;
            first_edge[corridor] = i;
        }
        if (room == NONE || other == NONE) {
            continue;
        }
        int32_t link = names_find(
            &linked, pair_name(room, other, asked_flag(edge, "warp") || asked_flag(first_half, "warp")));
        bool may_be_left_out = first_half && asked_number(element(nodes, corridor), "chance", 1) < 1;
        REQUIRE(link != NONE || may_be_left_out || strings_rooms(edge) || strings_rooms(first_half),
                "edge %d has no link", i);
        if (link != NONE && !first_half && !strings_rooms(edge)) {
            check_door_rules(&level->links.at[link], edge, i, room_of[from]);
        }
        spare_links -= link != NONE;
    }
    REQUIRE(spare_links <= 0, "a link is no edge of the graph");
}
