#include "service/operations.h"

#include "base/crypto.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "render/render.h"

/* A level's seed is short enough to share; a deck's is too long for a player to search. */
enum { LEVEL_SEED_BYTES = 8, DECK_SEED_BYTES = 32 };

static void ensure_seed(Call *call, const char **seed, size_t bytes)
{
    if (!**seed) {
        *seed = crypto_random_hex(call->job, bytes);
        call->drew_seed = true;
    }
}

static bool run_dungeon(Call *call, void *request)
{
    static void (*const renderers[FORMAT_COUNT])(const DungeonSpec *, const Dungeon *, Buffer *) = {
        [FORMAT_TEXT] = render_text,
        [FORMAT_SVG] = render_svg,
        [FORMAT_TILED] = render_tiled,
    };
    DungeonSpec *spec = request;
    ensure_seed(call, &spec->seed, LEVEL_SEED_BYTES);
    PreparedDungeon prepared;
    Dungeon dungeon;
    if (!dungeon_prepare(spec, call->job, &prepared)
        || !dungeon_generate(&prepared, seed_from_text(spec->seed, spec->floor), call->job, &dungeon)) {
        return false;
    }
    call->warnings = prepared.warnings;
    if (call->format == FORMAT_JSON) {
        write_dungeon(&call->out, spec, &dungeon);
    } else {
        renderers[call->format](spec, &dungeon, &call->out);
    }
    return true;
}

static bool run_placements(Call *call, void *request)
{
    PlacementsSpec *spec = request;
    ensure_seed(call, &spec->seed, LEVEL_SEED_BYTES);
    DrawnMap map;
    if (!drawn_map_furnish(spec, call->job, &map)) {
        return false;
    }
    call->warnings = map.warnings;
    write_placements(&call->out, spec, &map);
    return true;
}

static bool run_loot(Call *call, void *request)
{
    LootSpec *spec = request;
    ensure_seed(call, &spec->seed, LEVEL_SEED_BYTES);
    const Drop *drops = loot_generate(spec, call->job);
    if (drops) {
        write_loot(&call->out, spec, drops);
    }
    return drops != NULL;
}

static bool run_deck(Call *call, void *request)
{
    DeckSpec *spec = request;
    ensure_seed(call, &spec->seed, DECK_SEED_BYTES);
    Deck deck = deck_shuffle(spec, call->job);
    write_deck(&call->out, &deck);
    return true;
}

static bool run_replay(Call *call, void *request)
{
    Replay replay;
    if (!replay_judge(request, call->job, &replay)) {
        return false;
    }
    write_replay(&call->out, request, &replay);
    return true;
}

static bool run_validate(Call *call, void *request)
{
    const ValidateSpec *spec = request;
    RoomGraph rooms;
    write_verdict(&call->out, spec->version, graph_validate(&spec->graph, call->job, &rooms));
    return true;
}

static const struct {
    const char *name;
    const Schema *schema;
    bool (*run)(Call *call, void *request);
} operations[OPERATION_COUNT] = {
    [OPERATION_DUNGEON] = {"dungeon", &dungeon_schema, run_dungeon},
    [OPERATION_PLACEMENTS] = {"placements", &placements_schema, run_placements},
    [OPERATION_LOOT] = {"loot", &loot_schema, run_loot},
    [OPERATION_DECK] = {"deck", &deck_schema, run_deck},
    [OPERATION_DECK_REPLAY] = {"deck/replay", &replay_schema, run_replay},
    [OPERATION_GRAPH_VALIDATE] = {"graph/validate", &validate_schema, run_validate},
};

const char *operation_name(Operation operation)
{
    return operations[operation].name;
}

const Schema *operation_schema(Operation operation)
{
    return operations[operation].schema;
}

bool operation_find(const char *name, Operation *operation)
{
    for (int i = 0; i < OPERATION_COUNT; i++) {
        if (strcmp(operations[i].name, name) == 0) {
            *operation = (Operation)i;
            return true;
        }
    }
    return false;
}

bool operation_run(Call *call)
{
    const Schema *schema = operations[call->request->operation].schema;
    void *request = job_take(call->job, 1, schema->size);
    return document_read(&call->document, schema, request, call->job)
           && operations[call->request->operation].run(call, request);
}
