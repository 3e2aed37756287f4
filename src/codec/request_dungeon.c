/* The dungeon request. */
#include "codec/fields.h"
#include "level/dungeon.h"

enum { SMALLEST_ROOM = 3, LONGEST_WALK = LIMIT_ROOM_SIDE * LIMIT_ROOM_SIDE };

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

#define OWNER TemplateSpec
static const Field template_fields[] = {
    {NAME("id", id), .required = true},
    {AT("doors", FIELD_SIDES, doors)},
    {WEIGHT("weight", weight)},
    {TYPE("roomTypes", room_types), .max_count = LIMIT_ROOM_TYPES},
    {ROWS("rows", rows, LIMIT_ROOM_SIDE + 2)},
    {SIZE("width", width, SMALLEST_ROOM, LIMIT_ROOM_SIDE)},
    {SIZE("height", height, SMALLEST_ROOM, LIMIT_ROOM_SIDE)},
    {BOOLEAN("rotate", rotate)},
};
static const Schema template_schema = SCHEMA(template_fields, NULL);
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
    return refuse_unusable(&dungeon_schema, spec, "layout", spec->layout, path, job)
           && check_order(spec->min_corridor, spec->max_corridor, "minCorridor", "maxCorridor", path, job)
           && CHECK_UNIQUE(spec->specials, "specials", "type", job)
           && CHECK_UNIQUE(spec->items, "items", "id", job) && CHECK_UNIQUE(spec->tables, "tables", "id", job)
           && check_templates(spec, job) && check_cards(spec, job);
}

static const char *const boss_rules[] = {"farthest", "last", NULL};

#define GENERATED (ONLY(LAYOUT_GROW) | ONLY(LAYOUT_TEMPLATES) | ONLY(LAYOUT_CORRIDORS))

#define OWNER DungeonSpec
static const Field dungeon_fields[] = {
    {SEED},
    {VERSION_NUMBER},
    {INTEGER("rooms", rooms, 1, LIMIT_ROOMS, 10), .modes = GENERATED},
    {ITEMS},
    {TABLES},
    {WORD("layout", layout, layout_names, NONE)},
    {FLOOR},
    {INTEGER("roomWidth", room_width, SMALLEST_ROOM, LIMIT_ROOM_SIDE, 13)},
    {INTEGER("roomHeight", room_height, SMALLEST_ROOM, LIMIT_ROOM_SIDE, 9)},
    {BOUND("gridWidth", grid_width, 1, LIMIT_GRID_SIDE), .modes = GENERATED},
    {BOUND("gridHeight", grid_height, 1, LIMIT_GRID_SIDE), .modes = GENERATED},
    {INTEGER("loops", loops, 0, LIMIT_ROOMS, 0), .modes = GENERATED},
    {WORD("bossRule", boss_rule, boss_rules, BOSS_FARTHEST)},
    {OBJECTS("specials", specials, special_schema, LIMIT_SPECIALS)},
    {INTEGER("secretRooms", secret_rooms, 0, LIMIT_ROOMS, 0)},
    {INTEGER("locks", locks, 0, LIMIT_ROOMS, 0)},
    {OBJECTS("templates", templates, template_schema, LIMIT_TEMPLATES),
     .modes = ONLY(LAYOUT_TEMPLATES) | ONLY(LAYOUT_GRAPH)},
    {BOOLEAN("sealDoors", seal_doors), .modes = ONLY(LAYOUT_TEMPLATES)},
    {INTEGER("corridorLength", corridor_length, 3, 64, 6), .modes = ONLY(LAYOUT_CORRIDORS)},
    {DECIMAL("roomShare", room_share, 0, 1, 700000), .modes = ONLY(LAYOUT_CORRIDORS)},
    {SIZE("walkLength", walk_length, 1, LONGEST_WALK), .modes = ONLY(LAYOUT_CORRIDORS)},
    {AT("graph", FIELD_OBJECT, graph), .schema = &graph_schema, .modes = ONLY(LAYOUT_GRAPH)},
    {INTEGER("minCorridor", min_corridor, 1, LIMIT_CORRIDOR, 2), .modes = ONLY(LAYOUT_GRAPH)},
    {BOUND("maxCorridor", max_corridor, 1, LIMIT_CORRIDOR), .modes = ONLY(LAYOUT_GRAPH)},
    {OBJECTS("decks", decks, inner_deck_schema, LIMIT_DECKS)},
    {BOOLEAN("omitTiles", omit_tiles)},
};
const Schema dungeon_schema = SCHEMA(dungeon_fields, settle_dungeon);
#undef OWNER
