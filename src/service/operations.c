#include "service/operations.h"

#include "base/crypto.h"
#include "base/limits.h"
#include "codec/games.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "mission/mission.h"
#include "render/render.h"
#include "render/run/render_run.h"
#include "service/preset.h"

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
        [FORMAT_TMX] = render_tmx,
    };
    DungeonSpec *spec = request;
    ensure_seed(call, &spec->seed, LEVEL_SEED_BYTES);
    PreparedDungeon prepared;
    Dungeon dungeon;
    bool is_prepared = call->use ? preset_prepare(call->use, spec, call->job, &prepared)
                                 : dungeon_prepare(spec, call->job, &prepared);
    if (!is_prepared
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
    ViolationList violations;
    if (!mission_validate(&spec->graph, spec->key_types, spec->version, call->job, &violations)) {
        return false;
    }
    write_verdict(&call->out, spec->version, violations);
    return true;
}

static bool run_play(Call *call, void *request)
{
    Play play;
    if (!play_moves(request, call->job, &play)) {
        return false;
    }
    write_play(&call->out, &play);
    return true;
}

typedef struct {
    Call *call;
    int32_t floors_written;
    Sheet sheet;
} RunWriter;

static bool prepare_floor(void *context, const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    PresetUse *use = ((RunWriter *)context)->call->use;
    return use ? preset_prepare(use, spec, job, out) : dungeon_prepare_unwarned(spec, job, out);
}

static void write_floor(void *context, const RunFloor *floor)
{
    RunWriter *writer = context;
    Buffer *out = &writer->call->out;
    switch (writer->call->format) {
    case FORMAT_TEXT:
        render_floor_text(floor, out);
        break;
    case FORMAT_SVG:
        sheet_add_floor(&writer->sheet, floor, out);
        break;
    case FORMAT_TILED:
        render_tiled(floor->spec, floor->dungeon, out);
        break;
    case FORMAT_TMX:
        render_tmx(floor->spec, floor->dungeon, out);
        break;
    default:
        write_run_floor(out, floor, writer->floors_written == 0);
    }
    writer->floors_written++;
}

static bool run_floors(Call *call, void *request)
{
    RunSpec *spec = request;
    if ((call->format == FORMAT_TILED || call->format == FORMAT_TMX) && !spec->only) {
        return job_fail(call->job, ERROR_INVALID_VALUE, "/format",
                        "A Tiled map holds one floor. Name it in %s, or choose another format.",
                        call->use ? "floor" : "only");
    }
    ensure_seed(call, &spec->shared.seed, LEVEL_SEED_BYTES);
    call->warnings = call->use ? call->use->preset->run_warnings : run_warnings(spec, call->job);
    RunWriter writer = {.call = call, .sheet = sheet_new(spec)};
    if (call->format == FORMAT_JSON) {
        write_run_start(&call->out, spec);
    }
    if (!run_generate(spec, prepare_floor, write_floor, &writer, call->job)) {
        return false;
    }
    if (call->format == FORMAT_JSON) {
        write_run_end(&call->out);
    } else if (call->format == FORMAT_SVG) {
        sheet_finish(&writer.sheet, spec, &call->out);
    }
    return true;
}

static bool run_survey(Call *call, void *request)
{
    Survey survey;
    if (!survey_take(request, call->crew, call->job, &survey)) {
        return false;
    }
    call->warnings = survey.warnings;
    if (call->format == FORMAT_JSON) {
        write_survey(&call->out, &survey);
    } else {
        render_survey_text(&survey, &call->out);
    }
    return true;
}

static const struct {
    const char *name;
    const Schema *schema; /* or NULL, and then make_schema gives it */
    const Schema *(*make_schema)(Job *job);
    bool (*run)(Call *call, void *request);
    Format last_format;
} operations[OPERATION_COUNT] = {
    [OPERATION_DUNGEON] = {"dungeon", &dungeon_schema, NULL, run_dungeon, FORMAT_TMX},
    [OPERATION_PLACEMENTS] = {"placements", &placements_schema, NULL, run_placements, FORMAT_JSON},
    [OPERATION_LOOT] = {"loot", &loot_schema, NULL, run_loot, FORMAT_JSON},
    [OPERATION_DECK] = {"deck", &deck_schema, NULL, run_deck, FORMAT_JSON},
    [OPERATION_DECK_REPLAY] = {"deck/replay", &replay_schema, NULL, run_replay, FORMAT_JSON},
    [OPERATION_GRAPH_VALIDATE] = {"graph/validate", &validate_schema, NULL, run_validate, FORMAT_JSON},
    [OPERATION_DECK_PLAY] = {"deck/play", &play_schema, NULL, run_play, FORMAT_JSON},
    [OPERATION_RUN] = {"run", NULL, run_schema, run_floors, FORMAT_TMX},
    [OPERATION_SURVEY] = {"survey", NULL, survey_schema, run_survey, FORMAT_TEXT},
};

const char *operation_name(Operation operation)
{
    return operations[operation].name;
}

const Schema *operation_schema(Operation operation, Job *job)
{
    return operations[operation].schema ? operations[operation].schema
                                        : operations[operation].make_schema(job);
}

Format operation_last_format(Operation operation)
{
    return operations[operation].last_format;
}

size_t operation_body_limit(Operation operation)
{
    return operation == OPERATION_DECK_PLAY ? LIMIT_PLAY_BODY_BYTES : LIMIT_BODY_BYTES;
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
    if (call->use) {
        void *request = preset_request(call->use, &call->document, call->job);
        return request && operations[call->request->operation].run(call, request);
    }
    const Schema *schema = operation_schema(call->request->operation, call->job);
    void *request = job_take(call->job, 1, schema->size);
    return document_read(&call->document, schema, request, call->job)
           && operations[call->request->operation].run(call, request);
}
