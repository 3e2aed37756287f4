#include "fuzz/floor_sketch.h"

#include "fuzz/drawn_sketches.h"
#include "fuzz/invent.h"
#include "fuzz/sketches.h"
#include "support/graphs.h"

/* Each of these sets a field once in `odds` times. */
static void maybe(Rng *rng, int32_t odds, json_t *object, const char *name, json_t *value)
{
    if (one_in(rng, odds)) {
        json_object_set(object, name, value);
    }
    json_decref(value);
}

static void maybe_number(Rng *rng, int32_t odds, json_t *object, const char *name, int32_t low, int32_t high)
{
    maybe(rng, odds, object, name, json_integer(rng_between(rng, low, high)));
}

static void maybe_share(Rng *rng, int32_t odds, json_t *object, const char *name)
{
    maybe(rng, odds, object, name, json_real(rng_below(rng, 5) / 4.0));
}

static void maybe_word(Rng *rng, int32_t odds, json_t *object, const char *name, const char *const words[3])
{
    maybe(rng, odds, object, name, json_string(words[rng_below(rng, 3)]));
}

static void sketch_outline(Rng *rng, RoomStyle style, bool is_mixed, bool on_grid, json_t *room)
{
    json_t *cells = on_grid && one_in(rng, 6) ? sketch_cells(rng) : NULL;
    if (cells) {
        json_object_set_new(room, "cells", cells);
        maybe(rng, is_mixed ? 2 : 1, room, "rows", sketch_styled_room(rng, style, cells));
    } else if (!is_mixed || one_in(rng, 3)) {
        json_object_set_new(room, "rows", sketch_styled_room(rng, style, NULL));
    } else if (one_in(rng, 2)) {
        bool is_open = one_in(rng, 2);
        json_object_set_new(room, "rows", sketch_vault(rng, !is_open));
        json_object_set_new(room, "open", json_boolean(is_open));
    } else {
        maybe_word(rng, 1, room, "shape", (const char *[]){"round", "cross", "cave"});
        maybe(rng, 4, room, "shape", json_string("rectangle"));
        maybe_number(rng, 1, room, "width", 3, 9);
        maybe_number(rng, 1, room, "height", 3, 9);
        maybe_number(rng, 2, room, "maxWidth", 9, 14);
        maybe_number(rng, 2, room, "maxHeight", 9, 14);
        maybe(rng, 6, room, "doors", json_string(sides_name(rng_between(rng, 1, ALL_SIDES))));
    }
}

static void sketch_templates(Rng *rng, bool on_grid, json_t *request)
{
    RoomStyle style =
        sketch_style(rng, max32((int32_t)json_integer_value(json_object_get(request, "doorWidth")), 1));
    bool is_mixed = one_in(rng, 2);
    bool has_one_style = one_in(rng, 2);
    json_t *templates = json_array();
    for (int32_t left = rng_between(rng, 2, 12); left > 0; left--) {
        json_t *room = json_pack("{so}", "id", json_sprintf("%d", left - 1));
        sketch_outline(rng, has_one_style ? style : sketch_other_style(rng, style), is_mixed, on_grid, room);
        maybe(rng, 2, room, "rotate", json_true());
        maybe(rng, 2, room, "mirror", json_true());
        maybe_number(rng, 8, room, "weight", 0, 5);
        maybe_number(rng, 10, room, "min", 1, 2);
        maybe_number(rng, 6, room, "max", 2, 4);
        maybe_number(rng, 10, room, "minDepth", 1, 3);
        maybe_number(rng, 10, room, "maxDepth", 3, 5);
        maybe_number(rng, 20, room, left % 2 ? "minFloor" : "maxFloor", 0, 2);
        static const char *const types[] = {"shop", "boss", "entrance", "secret"};
        maybe(rng, 8, room, "roomTypes", json_pack("[s]", types[rng_below(rng, COUNT_OF(types))]));
        json_array_append_new(templates, room);
    }
    json_object_set_new(request, "templates", templates);
    json_object_set_new(request, "legend", sketch_legend());
    maybe_word(rng, 2, request, "repeats", (const char *[]){"apart", "apart", "never"});
}

static json_t *sketch_key_types(Rng *rng, bool has_locks)
{
    json_t *types = json_array();
    for (const char *id = "abc"; *id; id++) {
        json_t *type = json_pack("{ss#}", "id", id, 1);
        maybe(rng, 4, type, "id", json_sprintf(has_locks ? "boss %c" : "%c", *id));
        maybe(rng, 2, type, "consumed", json_true());
        maybe_number(rng, 8, type, "held", 1, 2);
        maybe_number(rng, 2, type, "locks", 0, has_locks ? 2 : 0);
        json_array_append_new(types, type);
    }
    return types;
}

static void sketch_generated_mission(Rng *rng, json_t *request)
{
    maybe_number(rng, 1, request, "rooms", 1, one_in(rng, 4) ? 40 : 16);
    maybe_number(rng, 3, request, "loops", 1, 3);
    maybe(rng, 3, request, "keyTypes", sketch_key_types(rng, true));
    maybe_number(rng, 5, request, "oneWays", 1, 2);
    maybe_number(rng, 5, request, "shortcuts", 1, 2);
    maybe_share(rng, 3, request, "branching");
    maybe_number(rng, 6, request, "minBossDepth", 2, 6);
    maybe_number(rng, 6, request, "maxBossDepth", 6, 9);
}

static void sketch_graph(Rng *rng, json_t *request)
{
    bool is_mission = !one_in(rng, 3);
    json_t *graph = is_mission ? sketch_mission(rng) : sketch_room_graph(rng);
    json_object_set_new(request, "graph", graph);
    if (is_mission) {
        json_object_set_new(request, "keyTypes", sketch_key_types(rng, false));
        json_object_del(request, "locks");
        maybe(rng, 4, graph, "allowSoftlocks", json_true());
    }
    if (json_object_get(request, "templates")) {
        maybe(rng, 3, json_array_get(json_object_get(graph, "nodes"), 2), "template", json_string("1"));
    }
}

static json_t *sketch_items(Rng *rng)
{
    json_t *items = json_array();
    for (int32_t left = rng_between(rng, 1, 3); left > 0; left--) {
        json_t *item = json_pack("{so}", "id", json_sprintf("%d", left));
        maybe_word(rng, 3, item, "marker", (const char *[]){"a", "a", "key"});
        maybe_word(rng, 3, item, "placement", (const char *[]){"wall", "open", "corridor"});
        maybe(rng, 2, item, "walkable", json_true());
        maybe(rng, 4, item, "rotate", json_true());
        maybe_number(rng, 4, item, "width", 1, 3);
        maybe_number(rng, 2, item, "max", 1, 6);
        maybe_number(rng, 4, item, "doorDistance", 1, 4);
        maybe(rng, 6, item, "roomTypes", json_pack("[s]", one_in(rng, 2) ? "boss" : "shop"));
        maybe(rng, 8, item, "required", json_true());
        json_array_append_new(items, item);
    }
    return items;
}

json_t *sketch_floor(Rng *rng)
{
    enum { GROW, CAVES, TEMPLATES, PACKED, GRAPH };
    static const char *const names[] = {"grow", "corridors", "templates", "packed", "graph"};
    int32_t layout = one_in(rng, 6) ? TEMPLATES : rng_below(rng, COUNT_OF(names));
    json_t *request = json_pack("{si ss}", "version", 2, "layout", names[layout]);
    maybe_number(rng, 3, request, "doorWidth", 1, one_in(rng, 6) ? 8 : 3);
    maybe_number(rng, 4, request, "roomWidth", 3, 20);
    maybe_number(rng, 4, request, "roomHeight", 3, 20);
    maybe_number(rng, 3, request, "locks", 1, 3);
    maybe_number(rng, 3, request, "secretRooms", 1, 3);
    maybe(rng, 3, request, "specials", json_pack("[{ss sb}]", "type", "shop", "deadEnd", one_in(rng, 2)));
    maybe(rng, 2, request, "items", sketch_items(rng));
    if (layout >= TEMPLATES && !one_in(rng, 4)) {
        sketch_templates(rng, layout == TEMPLATES, request);
    }
    (layout == GRAPH ? sketch_graph : sketch_generated_mission)(rng, request);
    if (layout == GROW || layout == TEMPLATES) {
        maybe(rng, 2, request, "walls", json_string("separate"));
        json_object_set_new(request, "sealDoors", json_boolean(layout == TEMPLATES && !one_in(rng, 4)));
    } else {
        maybe_number(rng, 5, request, "minCorridor", 1, 6);
        maybe_number(rng, 5, request, "maxCorridor", 6, 20);
    }
    if (layout == CAVES || layout == PACKED) {
        maybe_share(rng, 2, request, "winding");
    }
    if (layout == PACKED && one_in(rng, 2)) {
        maybe_number(rng, 1, request, "mapWidth", 30, 100);
        maybe_number(rng, 1, request, "mapHeight", 20, 60);
    }
    return request;
}

json_t *sketch_large_floor(Rng *rng)
{
    json_t *request = sketch_floor(rng);
    int32_t rooms = rng_between(rng, 60, 300);
    if (json_object_get(request, "graph")) {
        Job *job = test_job();
        Graph graph = random_level_graph(job, rng, rooms, one_in(rng, 3) ? 0 : rng_below(rng, rooms / 10));
        json_object_set_new(request, "graph", json_loads(graph_json(job, &graph), 0, NULL));
        return request;
    }
    json_object_set_new(request, "rooms", json_integer(rooms));
    maybe_number(rng, 2, request, "loops", 1, rooms / 10);
    static const char *const for_small_floors[] = {"maxBossDepth", "mapWidth", "mapHeight"};
    for (int32_t i = 0; i < COUNT_OF(for_small_floors); i++) {
        json_object_del(request, for_small_floors[i]);
    }
    return request;
}

json_t *sketch_run(Rng *rng)
{
    json_t *floors = json_array();
    for (int32_t left = rng_between(rng, 1, 2); left > 0; left--) {
        json_t *floor = sketch_floor(rng);
        maybe_number(rng, 1, floor, "count", 1, 3);
        json_array_append_new(floors, floor);
    }
    json_t *run = json_pack("{so}", "floors", floors);
    maybe(rng, 2, run, "items", sketch_items(rng));
    return run;
}
