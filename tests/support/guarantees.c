#include "support/guarantees.h"

#include "support/checker/level.h"

Job checker_job;

typedef struct {
    Operation operation;
    const json_t *request, *reply;
} Exchange;

/* What Unity's JsonUtility can read. */
static void check_form(const json_t *reply)
{
    LIST(const void *) objects = {0};
    REQUIRE(json_is_object(reply), "the reply is no object");
    *LIST_PUSH(&checker_job, objects) = reply;
    for (int32_t next = 0; next < objects.count; next++) {
        const char *name = NULL;
        const json_t *field = NULL;
        json_object_foreach((json_t *)objects.at[next], name, field)
        {
            for (int32_t i = 0; i < (json_is_array(field) ? length_of(field) : 1); i++) {
                const json_t *value = json_is_array(field) ? element(field, i) : field;
                REQUIRE(!json_is_null(value) && !json_is_array(value), "\"%s\" holds null or a nested array",
                        name);
                if (json_is_object(value)) {
                    *LIST_PUSH(&checker_job, objects) = value;
                }
            }
        }
    }
}

/* "42.0" is the seed "42". */
static const char *plain_seed(const char *text)
{
    const char *digits = text + (*text == '-');
    const char *point = digits + strspn(digits, "0123456789");
    bool whole = point > digits && point[0] == '.' && point[1] && strspn(point + 1, "0") == strlen(point + 1);
    return whole ? job_format(&checker_job, "%.*s", (int)(point - text), text) : text;
}

static void check_echoes(Operation operation, const json_t *request, const json_t *reply)
{
    bool has_floor =
        operation == OPERATION_DUNGEON || operation == OPERATION_PLACEMENTS || operation == OPERATION_LOOT;
    int32_t first_with_route = operation == OPERATION_RUN ? 2 : 1;
    int32_t oldest = operation == OPERATION_DUNGEON ? oldest_version_for(request) : first_with_route;
    const char *seed = got_text(reply, "seed");
    REQUIRE(*seed && same(seed, plain_seed(asked_text(request, "seed", seed))), "the seed is not echoed");
    REQUIRE(got_int(reply, "version") == asked_int(request, "version", oldest), "the version is not echoed");
    REQUIRE(!has_floor || got_int(reply, "floor") == asked_int(request, "floor", 1),
            "the floor is not echoed");
}

static Level level_new(const json_t *request, const json_t *reply, const json_t *rows)
{
    int32_t room_count = length_of(got(reply, "rooms", JSON_ARRAY));
    Level level = {.request = request,
                   .reply = reply,
                   .version = got_int(reply, "version"),
                   .rooms = {SCRATCH(LevelRoom, room_count), room_count}};
    read_tiles(&level, rows);
    return level;
}

void check_dungeon(const json_t *request, const json_t *reply)
{
    const json_t *decks = got(reply, "decks", JSON_ARRAY);
    REQUIRE(length_of(decks) == length_of(asked(request, "decks")), "there are %d decks", length_of(decks));
    for (int32_t i = 0; i < length_of(decks); i++) {
        check_deck(element(asked(request, "decks"), i), element(decks, i));
    }
    const char *layout =
        asked_word(request, "layout", asked(asked(request, "graph"), "nodes") ? "graph" : "grow");
    REQUIRE(same(got_text(reply, "layout"), layout), "the layout is not %s", layout);
    const json_t *tiles = got(reply, "tiles", JSON_OBJECT);
    const json_t *rows = got(tiles, "rows", JSON_ARRAY);
    if (asked_flag(request, "omitTiles")) {
        REQUIRE(length_of(rows) == 0, "the tiles are not omitted");
        return;
    }
    REQUIRE(length_of(rows) == got_int(tiles, "height"), "the map has %d rows", length_of(rows));
    for (int32_t y = 0; y < length_of(rows); y++) {
        REQUIRE((int32_t)json_string_length(element(rows, y)) == got_int(tiles, "width"), "row %d is ragged",
                y);
    }
    Level level = level_new(request, reply, rows);
    level.layout = layout;
    check_rooms(&level);
    check_marks(&level);
    check_links(&level);
    check_progress(&level);
    read_templates(&level);
    if (level.version > 1) {
        check_mission(&level);
        check_drawn_rooms(&level);
        check_template_use(&level);
    }
    (same(layout, "graph") ? check_graph : same(layout, "packed") ? check_packed : check_grid)(&level);
    check_templates(&level);
    check_items(&level);
}

static void check_placements(const json_t *request, const json_t *reply)
{
    Level level = level_new(request, reply, asked(request, "rows"));
    int32_t found = 0;
    for (Point at = {0, 0}; at.y < level.height; at.y++) {
        for (at.x = 0; at.x < level.width; at.x++) {
            if (is_floor_of(&level, at, NONE)) {
                REQUIRE(found < level.rooms.count, "the floor at %d,%d is in no room", at.x, at.y);
                claim_room(&level, found++, at);
            }
        }
    }
    REQUIRE(found == level.rooms.count, "room %d has no floor", found);
    check_items(&level);
}

static void check_validation(const json_t *request, const json_t *reply)
{
    const json_t *violations = got(reply, "violations", JSON_ARRAY);
    const json_t *edges = asked(asked(request, "graph"), "edges");
    NameIndex ids = index_by_id(asked(asked(request, "graph"), "nodes"));
    REQUIRE(got_flag(reply, "valid") == (length_of(violations) == 0), "valid and violations disagree");
    for (int32_t i = 0; i < length_of(violations); i++) {
        const json_t *violation = element(violations, i);
        const char *node = got_text(violation, "node");
        int32_t edge = got_int(violation, "edge");
        bool unknown = same(got_text(violation, "code"), "unknown_node");
        REQUIRE((names_find(&ids, node) == NONE) == unknown, "violation %d names no node", i);
        /* A lock may stop the player only when a node elsewhere is left out, and that node is at fault. */
        const json_t *named = element(asked(asked(request, "graph"), "nodes"), names_find(&ids, node));
        const char *code = got_text(violation, "code");
        bool is_chance =
            (same(code, "unwinnable") || same(code, "softlock")) && asked_number(named, "chance", 1) < 1;
        bool is_lost_boss =
            same(code, "unwinnable")
            && strstr(got_text(violation, "detail"), job_format(&checker_job, "boss in \"%s\"", node));
        REQUIRE(edge == NONE || is_chance || is_lost_boss
                    || same(node, asked_text(element(edges, edge), "from", ""))
                    || same(node, asked_text(element(edges, edge), "to", "")),
                "the node of violation %d is not on its edge", i);
        REQUIRE(strstr(got_text(violation, "detail"), node), "the detail of violation %d leaves out its node",
                i);
    }
}

static bool check_exchange(Job *job, void *context)
{
    static void (*const checks[OPERATION_COUNT])(const json_t *request, const json_t *reply) = {
        [OPERATION_DUNGEON] = check_dungeon,    [OPERATION_PLACEMENTS] = check_placements,
        [OPERATION_LOOT] = check_loot,          [OPERATION_DECK] = check_deck,
        [OPERATION_DECK_REPLAY] = check_replay, [OPERATION_GRAPH_VALIDATE] = check_validation,
        [OPERATION_DECK_PLAY] = check_play,     [OPERATION_RUN] = check_run,
        [OPERATION_SURVEY] = check_survey,
    };
    const Exchange *exchange = context;
    Operation operation = exchange->operation;
    check_form(exchange->reply);
    if (takes_seed(operation)) {
        check_echoes(operation, exchange->request, exchange->reply);
    }
    checks[operation](exchange->request, exchange->reply);
    return job->error.code == ERROR_NONE;
}

const char *broken_guarantee(Operation operation, const json_t *request, const json_t *reply)
{
    job_start(&checker_job, (Budget){SIZE_MAX / 2, INT64_MAX});
    bool holds = job_run(&checker_job, check_exchange, &(Exchange){operation, request, reply});
    job_free(&checker_job);
    return holds ? NULL : checker_job.error.detail;
}
