/* The way through a dungeon: counts, depths, roles, locks and keys. */
#include "base/sets.h"
#include "support/checker/level.h"

static void check_counts(const Level *level)
{
    int32_t secret_rooms = 0;
    int32_t open_links = 0;
    int32_t one_ways = 0;
    int32_t shortcuts = 0;
    bool is_graph = same(level->layout, "graph");
    for (int32_t i = 0; i < level->rooms.count; i++) {
        secret_rooms += is_secret(&level->rooms.at[i]);
    }
    for (int32_t i = 0; i < level->links.count; i++) {
        LevelLink link = level->links.at[i];
        bool hides = hides_room(level, &link);
        REQUIRE(link.secret == hides || (link.secret && is_graph && level->version > 1),
                "link %d must be secret just if one of its rooms is", i);
        REQUIRE(!hides || (link.from != level->boss && link.to != level->boss),
                "a secret door leads to the boss");
        open_links += !link.secret;
        one_ways += link.one_way;
        shortcuts += link.shortcut;
    }
    REQUIRE(secret_rooms == asked_int(level->request, "secretRooms", 0), "there are %d secret rooms",
            secret_rooms);
    if (!is_graph) {
        int32_t rooms = level->rooms.count - secret_rooms;
        int32_t loops = open_links - rooms + 1 - one_ways - shortcuts;
        REQUIRE(rooms == asked_int(level->request, "rooms", 10), "there are %d rooms", rooms);
        REQUIRE(one_ways == asked_int(level->request, "oneWays", 0), "there are %d one-way links", one_ways);
        REQUIRE(shortcuts == asked_int(level->request, "shortcuts", 0), "there are %d shortcuts", shortcuts);
        REQUIRE(loops == asked_int(level->request, "loops", 0), "there are %d loops", loops);
    }
}

/* Whether depths and zones are measured through the link, into this one of its rooms. */
static bool leads_into(const Level *level, LevelLink link, int32_t room)
{
    return (room == link.to || (!link.one_way && !link.shortcut))
           && (!hides_room(level, &link) || is_secret(&level->rooms.at[room]));
}

/* Only true distances make each room one deeper than its shallowest neighbour, and only if all are reached.
 */
static void check_depths(const Level *level)
{
    int64_t *expected = SCRATCH(int64_t, level->rooms.count);
    for (int32_t i = 0; i < level->rooms.count; i++) {
        expected[i] = i == level->entrance ? 0 : INT64_MAX;
    }
    for (int32_t i = 0; i < 2 * level->links.count; i++) {
        LevelLink link = level->links.at[i / 2];
        int32_t room = i % 2 ? link.from : link.to;
        int64_t depth = (int64_t)level->rooms.at[link.from + link.to - room].depth + 1;
        if (leads_into(level, link, room) && depth < expected[room]) {
            expected[room] = depth;
        }
    }
    for (int32_t i = 0; i < level->rooms.count; i++) {
        REQUIRE(level->rooms.at[i].depth == expected[i], "room %d is out of reach, or its depth is wrong", i);
    }
}

static void check_zones(const Level *level)
{
    int32_t *fewest = job_nones(&checker_job, (size_t)level->rooms.count);
    fewest[level->entrance] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < 2 * level->links.count; i++) {
            LevelLink link = level->links.at[i / 2];
            int32_t room = i % 2 ? link.from : link.to;
            int32_t before = fewest[link.from + link.to - room];
            int32_t locks = before + (link.lock > 0);
            if (before != NONE && leads_into(level, link, room)
                && (fewest[room] == NONE || locks < fewest[room])) {
                fewest[room] = locks;
                changed = true;
            }
        }
    }
    for (int32_t i = 0; i < level->rooms.count; i++) {
        REQUIRE(got_int(level->rooms.at[i].json, "zone") == fewest[i], "room %d is in zone %d", i, fewest[i]);
    }
}

/* Version 2 chooses a graph's boss among its normal nodes. */
static bool could_be_boss(const Level *level, const json_t *node)
{
    const char *type = asked_word(node, "type", "normal");
    return level->version == 1 || !same(level->layout, "graph")
           || (node && (same(type, "normal") || same(type, "none")));
}

static void check_exit_is_behind_boss(const Level *level)
{
    bool *is_before = SCRATCH(bool, level->rooms.count);
    is_before[level->entrance] = true;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < level->links.count; i++) {
            LevelLink link = level->links.at[i];
            if (link.from != level->boss && link.to != level->boss
                && is_before[link.from] != is_before[link.to]) {
                changed = is_before[link.from] = is_before[link.to] = true;
            }
        }
    }
    REQUIRE(!is_before[level->exit], "the exit can be reached without meeting the boss");
}

static bool has_rules_or_secrets(const Level *level)
{
    bool found = false;
    for (const LevelLink *link = level->links.at; link && link < level->links.at + level->links.count;
         link++) {
        found |= link->lock > 0 || link->one_way || link->shortcut || link->secret || hides_room(level, link);
    }
    return found;
}

static void check_boss(const Level *level, const json_t **nodes)
{
    int32_t depth = level->rooms.at[level->boss].depth;
    REQUIRE(asked_bounds_hold(level->request, "minBossDepth", "maxBossDepth", depth),
            "the boss is at depth %d", depth);
    if (level->exit != level->boss) {
        check_exit_is_behind_boss(level);
    }
    bool last = same(asked_word(level->request, "bossRule", "farthest"), "last");
    for (int32_t i = 0; i < level->rooms.count; i++) {
        if (same(asked_word(nodes[i], "type", ""), "boss")) {
            REQUIRE(i == level->boss, "the boss is not in the room that the graph names");
            return;
        }
    }
    bool depths_vary = graph_varies(level) && (last || has_rules_or_secrets(level));
    for (int32_t i = 0; !depths_vary && i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        if (!is_secret(room) && i != level->entrance && could_be_boss(level, nodes[i])) {
            REQUIRE(level->boss != level->entrance, "the boss is in the entrance room");
            REQUIRE(last ? i <= level->boss : room->depth <= depth, "room %d comes after the boss room", i);
        }
    }
}

static bool an_edge_strings_rooms_of(const Level *level, const char *type)
{
    const json_t *edges = asked(asked(level->request, "graph"), "edges");
    bool found = false;
    for (int32_t i = 0; !found && i < length_of(edges); i++) {
        found = same(asked_word(element(edges, i), "roomType", ""), type);
    }
    return found;
}

/* The type that a room has unless it is made special. */
static const char *own_type(const Level *level, int32_t room, const json_t *node)
{
    if (room == level->entrance || room == level->boss) {
        return room == level->entrance ? "entrance" : "boss";
    }
    if (!node && an_edge_strings_rooms_of(level, level->rooms.at[room].type)) {
        return level->rooms.at[room].type;
    }
    const char *type = asked_word(node, "type", is_secret(&level->rooms.at[room]) ? "secret" : "normal");
    return same(type, "none") ? "normal" : type;
}

static void check_types(const Level *level, const json_t **nodes)
{
    const json_t *specials = asked(level->request, "specials");
    int32_t *counts = SCRATCH(int32_t, length_of(specials));
    NameIndex types = names_new(&checker_job, length_of(specials));
    for (int32_t i = 0; i < length_of(specials); i++) {
        names_add(&types, asked_word(element(specials, i), "type", ""), i);
    }
    for (int32_t i = 0; i < level->rooms.count; i++) {
        const LevelRoom *room = &level->rooms.at[i];
        const char *own = own_type(level, i, nodes[i]);
        int32_t special = names_find(&types, room->type);
        REQUIRE(same(room->type, own) || (special != NONE && same(own, "normal")),
                "room %d has type %s, not %s", i, room->type, own);
        if (special != NONE) {
            counts[special]++;
            REQUIRE(room->open_links == 1 || !asked_flag(element(specials, special), "deadEnd"),
                    "room %d is no dead end", i);
        }
    }
    for (int32_t i = 0; i < length_of(specials); i++) {
        REQUIRE(counts[i] == asked_int(element(specials, i), "count", 1), "special %d has %d rooms", i,
                counts[i]);
    }
}

/* The pieces that the dungeon falls into with every lock shut. */
static int32_t *zones(const Level *level, bool through_secrets)
{
    int32_t *sets = job_nones(&checker_job, (size_t)level->rooms.count);
    for (int32_t i = 0; i < level->links.count; i++) {
        LevelLink link = level->links.at[i];
        if (!link.lock && (through_secrets || !link.secret)) {
            set_join(sets, link.from, link.to);
        }
    }
    return sets;
}

/* Walks to the boss. Each lock must lead into a new zone, from the newest one, with its key in hand. */
static void check_locks(const Level *level)
{
    const json_t *keys = got(level->reply, "keys", JSON_ARRAY);
    int32_t locks = asked_int(level->request, "locks", 0);
    int32_t *link_of = job_nones(&checker_job, (size_t)locks + 1);
    for (int32_t i = 0; i < level->links.count; i++) {
        LevelLink link = level->links.at[i];
        REQUIRE(link.lock == 0
                    || (link.lock > 0 && link.lock <= locks && link_of[link.lock] == NONE && !link.secret),
                "link %d has a lock too many", i);
        link_of[link.lock] = i;
    }
    REQUIRE(length_of(keys) == locks, "there are %d keys", length_of(keys));

    const int32_t *zone = zones(level, true);
    int32_t *walked = zones(level, false);
    bool *entered = SCRATCH(bool, level->rooms.count);
    int32_t newest = set_root(zone, level->entrance);
    for (int32_t lock = 1; lock <= locks; lock++) {
        const json_t *key = element(keys, lock - 1);
        REQUIRE(link_of[lock] != NONE && got_int(key, "lock") == lock, "lock %d or its key is missing", lock);
        REQUIRE(set_root(walked, got_int(key, "room")) == set_root(walked, level->entrance),
                "key %d cannot be reached before its lock", lock);
        LevelLink link = level->links.at[link_of[lock]];
        int32_t from = set_root(zone, link.from);
        int32_t to = set_root(zone, link.to);
        entered[newest] = true;
        REQUIRE((from == newest || to == newest) && !entered[from + to - newest],
                "lock %d can be walked around", lock);
        newest = from + to - newest;
        set_join(walked, link.from, link.to);
    }
    REQUIRE(newest == set_root(zone, level->boss), "a lock is not on the way to the boss");
}

void check_progress(const Level *level)
{
    const json_t **nodes = nodes_by_room(level);
    check_counts(level);
    check_depths(level);
    check_boss(level, nodes);
    check_types(level, nodes);
    (level->version == 1 ? check_locks : check_zones)(level);
}
