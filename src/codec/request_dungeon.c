/* The dungeon request. */
#include "base/buffer.h"
#include "codec/fields.h"
#include "level/dungeon.h"

enum { USUAL_MIN_CORRIDOR = 2, LONGEST_WALK = LIMIT_ROOM_SIDE * LIMIT_ROOM_SIDE };

static bool settle_special(void *value, const Path *path, Job *job)
{
    static const char *built_in[] = {ROOM_ENTRANCE, ROOM_NORMAL, ROOM_BOSS, ROOM_SECRET};
    const SpecialSpec *special = value;
    return !string_list_has((StringList){built_in, COUNT_OF(built_in)}, special->type)
           || job_fail(
               job, ERROR_INVALID_VALUE, path_pointer(job, path, "type"),
               "\"%s\" is a built-in room type. Choose a word of your own, such as \"shop\"; secretRooms "
               "adds secret rooms.",
               special->type);
}

#define OWNER SpecialSpec
static const Field special_fields[] = {
    {TYPE("type", type), .required = true},
    {INTEGER("count", count, 0, LIMIT_ROOMS, 1)},
    {BOOLEAN("deadEnd", dead_end)},
};
static const Schema special_schema = SCHEMA(special_fields, settle_special);
#undef OWNER

static bool check_templates(const DungeonSpec *spec, Job *job)
{
    for (int32_t i = 0; i < spec->templates.count; i++) {
        const TemplateSpec *room = &spec->templates.at[i];
        bool has_width = room->width && room->width != spec->room_width;
        bool has_height = room->height && room->height != spec->room_height;
        if (room->rows.count && (has_width || has_height)) {
            return job_fail(job, ERROR_UNUSABLE_FIELD,
                            job_format(job, "/templates/%d/%s", i, has_width ? "width" : "height"),
                            "A template with rows takes its size from them. Leave out width and height.");
        }
        if (room->cells.count && spec->layout != LAYOUT_TEMPLATES) {
            return job_fail(
                job, ERROR_UNUSABLE_FIELD, job_format(job, "/templates/%d/cells", i),
                "cells has no use off the room grid. Leave it out, or set layout to \"templates\".");
        }
        Path list = {NULL, "templates", 0};
        Path path = {&list, NULL, i};
        if (!check_order(room->width ? room->width : spec->room_width,
                         room->max_width ? room->max_width : NONE, "width", "maxWidth", &path, job)
            || !check_order(room->height ? room->height : spec->room_height,
                            room->max_height ? room->max_height : NONE, "height", "maxHeight", &path, job)) {
            return false;
        }
    }
    return CHECK_UNIQUE(spec->templates, "templates", "id", job);
}

static bool check_cards(const DungeonSpec *spec, Job *job)
{
    int32_t cards = 0;
    for (int32_t i = 0; i < spec->decks.count; i++) {
        cards += (int32_t)deck_size(&spec->decks.at[i]);
    }
    return cards <= LIMIT_CARDS
           || job_fail(job, ERROR_LIMIT_EXCEEDED, "/decks",
                       "The decks have %d cards in all, and the cards limit is %d.", cards, LIMIT_CARDS);
}

/* Version 2 uses of fields that version 1 has too. */
static const char *newer_use(const DungeonSpec *spec, const Path *path, Job *job)
{
    if (spec->layout == LAYOUT_PACKED) {
        return path_pointer(job, path, "layout");
    }
    if (spec->layout == LAYOUT_CORRIDORS
        && (spec->min_corridor != USUAL_MIN_CORRIDOR || spec->max_corridor != NONE)) {
        return path_pointer(job, path, spec->max_corridor != NONE ? "maxCorridor" : "minCorridor");
    }
    return NULL;
}

/* From version 2 on, `locks` is short for that many lasting key types, named by their numbers. */
static bool add_numbered_key_types(DungeonSpec *spec, Job *job)
{
    if (spec->version == FIRST_VERSION || spec->locks == 0) {
        return true;
    }
    KeyTypeList all = {JOB_ARRAY(job, KeyTypeSpec, spec->locks + spec->key_types.count), 0};
    NameIndex numbers = names_new(job, spec->key_types.count ? spec->locks : 0);
    for (; all.count < spec->locks; all.count++) {
        char *id = JOB_ARRAY(job, char, NUMBER_BYTES);
        *put_int(id, all.count + 1) = '\0';
        all.at[all.count] = (KeyTypeSpec){.id = id, .locks = 1};
        if (spec->key_types.count) {
            names_add(&numbers, id, all.count);
        }
    }
    for (int32_t i = 0; i < spec->key_types.count; i++) {
        if (names_find(&numbers, spec->key_types.at[i].id) != NONE) {
            return job_fail(job, ERROR_DUPLICATE_ID, job_format(job, "/keyTypes/%d/id", i),
                            "locks names its keys \"1\" to \"%d\" already. Give this key type another id.",
                            spec->locks);
        }
        all.at[all.count++] = spec->key_types.at[i];
    }
    spec->key_types = all;
    return true;
}

static bool settle_dungeon(void *value, const Path *path, Job *job)
{
    DungeonSpec *spec = value;
    bool has_graph = spec->graph.nodes.count > 0;
    if (spec->layout == NONE) {
        spec->layout = has_graph ? LAYOUT_GRAPH : LAYOUT_GROW;
    }
    if (spec->layout == LAYOUT_GRAPH && !has_graph) {
        return job_fail(job, ERROR_MISSING_FIELD, "/graph",
                        "The graph layout needs a graph with at least one node.");
    }
    return settle_version(&dungeon_schema, spec, &spec->version, newer_use(spec, path, job), path, job)
           && refuse_unusable(&dungeon_schema, spec, "layout", spec->layout, path, job)
           && check_order(spec->min_boss_depth, spec->max_boss_depth, "minBossDepth", "maxBossDepth", path,
                          job)
           && CHECK_UNIQUE(spec->key_types, "keyTypes", "id", job) && add_numbered_key_types(spec, job)
           && CHECK_UNIQUE(spec->legend, "legend", "symbol", job)
           && CHECK_UNIQUE(spec->budgets, "budgets", "id", job)
           && check_order(spec->min_corridor, spec->max_corridor, "minCorridor", "maxCorridor", path, job)
           && CHECK_UNIQUE(spec->specials, "specials", "type", job)
           && CHECK_UNIQUE(spec->items, "items", "id", job) && CHECK_UNIQUE(spec->tables, "tables", "id", job)
           && check_templates(spec, job) && check_cards(spec, job);
}

static const char *const boss_rules[] = {"farthest", "last", NULL};
static const char *const repeat_rules[] = {"any", "apart", "never", NULL};
static const char *const wall_rules[] = {"shared", "separate", NULL};

#define ON_GRID (ONLY(LAYOUT_GROW) | ONLY(LAYOUT_TEMPLATES) | ONLY(LAYOUT_CORRIDORS))
#define GENERATED (ON_GRID | ONLY(LAYOUT_PACKED))
#define WITH_TEMPLATES (ONLY(LAYOUT_TEMPLATES) | ONLY(LAYOUT_GRAPH) | ONLY(LAYOUT_PACKED))
#define WINDING (ONLY(LAYOUT_CORRIDORS) | ONLY(LAYOUT_PACKED))

#define OWNER DungeonSpec
static const Field dungeon_fields[] = {
    {SEED},
    {INFERRED_VERSION},
    {INTEGER("rooms", rooms, 1, LIMIT_ROOMS, 10), .modes = GENERATED},
    {ITEMS},
    {TABLES},
    {WORD("layout", layout, layout_names, NONE)},
    {FLOOR},
    {INTEGER("roomWidth", room_width, SMALLEST_ROOM, LIMIT_ROOM_SIDE, 13)},
    {INTEGER("roomHeight", room_height, SMALLEST_ROOM, LIMIT_ROOM_SIDE, 9)},
    {BOUND("gridWidth", grid_width, 1, LIMIT_GRID_SIDE), .modes = ON_GRID},
    {BOUND("gridHeight", grid_height, 1, LIMIT_GRID_SIDE), .modes = ON_GRID},
    {INTEGER("loops", loops, 0, LIMIT_ROOMS, 0), .modes = GENERATED},
    {WORD("bossRule", boss_rule, boss_rules, BOSS_FARTHEST)},
    {OBJECTS("specials", specials, special_schema, LIMIT_SPECIALS)},
    {INTEGER("secretRooms", secret_rooms, 0, LIMIT_ROOMS, 0)},
    {INTEGER("locks", locks, 0, LIMIT_ROOMS, 0)},
    {OBJECTS("templates", templates, template_schema, LIMIT_TEMPLATES), .modes = WITH_TEMPLATES,
     .holds_newer = true},
    {BOOLEAN("sealDoors", seal_doors), .modes = ONLY(LAYOUT_TEMPLATES)},
    {INTEGER("corridorLength", corridor_length, 3, 64, 6), .modes = ONLY(LAYOUT_CORRIDORS)},
    {DECIMAL("roomShare", room_share, 0, 1, 700000), .modes = ONLY(LAYOUT_CORRIDORS)},
    {SIZE("walkLength", walk_length, 1, LONGEST_WALK), .modes = ONLY(LAYOUT_CORRIDORS)},
    {AT("graph", FIELD_OBJECT, graph), .schema = &graph_schema, .modes = ONLY(LAYOUT_GRAPH),
     .holds_newer = true},
    {INTEGER("minCorridor", min_corridor, 1, LIMIT_CORRIDOR, USUAL_MIN_CORRIDOR),
     .modes = ONLY(LAYOUT_GRAPH) | WINDING},
    {BOUND("maxCorridor", max_corridor, 1, LIMIT_CORRIDOR), .modes = ONLY(LAYOUT_GRAPH) | WINDING},
    {OBJECTS("decks", decks, inner_deck_schema, LIMIT_DECKS)},
    {BOOLEAN("omitTiles", omit_tiles)},
    {BUDGETS},
    {OBJECTS("legend", legend, symbol_schema, LIMIT_SYMBOLS), .modes = WITH_TEMPLATES, .since = 2},
    {WORD("repeats", repeats, repeat_rules, REPEATS_ANY), .modes = WITH_TEMPLATES, .since = 2},
    {INTEGER("doorWidth", door_width, 1, LIMIT_DOOR_WIDTH, 1), .since = 2},
    {WORD("walls", walls, wall_rules, WALLS_SHARED), .modes = ONLY(LAYOUT_GROW) | ONLY(LAYOUT_TEMPLATES),
     .since = 2},
    {KEY_TYPES},
    {INTEGER("oneWays", one_ways, 0, LIMIT_ROOMS, 0), .modes = GENERATED, .since = 2},
    {INTEGER("shortcuts", shortcuts, 0, LIMIT_ROOMS, 0), .modes = GENERATED, .since = 2},
    {DECIMAL("branching", branching, 0, 1, DECIMAL_ONE / 2), .modes = GENERATED, .since = 2},
    {LEAST("minBossDepth", min_boss_depth, LIMIT_ROOMS), .modes = GENERATED, .since = 2},
    {BOUND("maxBossDepth", max_boss_depth, 0, LIMIT_ROOMS), .modes = GENERATED, .since = 2},
    {DECIMAL("winding", winding, 0, 1, DECIMAL_ONE / 2), .modes = WINDING, .since = 2},
    {SIZE("mapWidth", map_width, SMALLEST_ROOM + 2, LIMIT_MAP_SIDE), .modes = ONLY(LAYOUT_PACKED),
     .takes_none = true, .since = 2},
    {SIZE("mapHeight", map_height, SMALLEST_ROOM + 2, LIMIT_MAP_SIDE), .modes = ONLY(LAYOUT_PACKED),
     .takes_none = true, .since = 2},
};
const Schema dungeon_schema = SCHEMA(dungeon_fields, settle_dungeon);
#undef OWNER
