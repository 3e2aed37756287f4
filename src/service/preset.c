#include "service/preset.h"

#include "base/limits.h"
#include "codec/games.h"
#include "codec/requests.h"

/* Once a preset has come this far, its other floors are left to each call. */
enum { MOST_PREPARATIONS = 64, PREPARED_BYTES = 32 << 20, PREPARED_STEPS = LIMIT_STEPS / 10 };

static Budget spent_since(const Job *job, Budget earlier)
{
    return (Budget){job->arena.reserved - job->arena.left - earlier.memory_bytes,
                    job_steps_spent(job) - earlier.steps};
}

static Budget spent(const Job *job)
{
    return spent_since(job, (Budget){0});
}

static bool refuse_seed(const char *seed, Job *job)
{
    return !*seed
           || job_fail(job, ERROR_UNUSABLE_FIELD, "/seed",
                       "A preset takes its seed from the URL. Leave seed out.");
}

static bool read_request(Job *job, Preset *preset)
{
    if (!document_has(&preset->document, "floors")) {
        preset->operation = OPERATION_DUNGEON;
        return document_read(&preset->document, &dungeon_schema, &preset->dungeon, job)
               && refuse_seed(preset->dungeon.seed, job);
    }
    preset->operation = OPERATION_RUN;
    if (!document_read(&preset->document, run_schema(job), &preset->run, job)) {
        return false;
    }
    preset->run_warnings = run_warnings(&preset->run, job);
    return refuse_seed(preset->run.shared.seed, job);
}

typedef struct {
    Preset *preset;
    const char *body;
    size_t length;
} Source;

static bool read_source(Job *job, void *context)
{
    const Source *source = context;
    Document *document = &source->preset->document;
    if (source->length > LIMIT_BODY_BYTES) {
        return job_fail(job, ERROR_BODY_TOO_LARGE, "",
                        "The file is larger than the body size limit of %d bytes.", LIMIT_BODY_BYTES);
    }
    if (!document_parse(document, source->body, source->length, job)) {
        return false;
    }
    /* An editor may empty a file before it writes it again. */
    if (!document->root) {
        return job_fail(job, ERROR_MALFORMED_JSON, "", "The file is empty. Write {} for the defaults.");
    }
    return read_request(job, source->preset);
}

static const PreparedFloors *find_preparation(const Preset *preset, int32_t floor)
{
    for (int32_t i = 0; i < preset->preparations.count; i++) {
        const PreparedFloors *found = &preset->preparations.at[i];
        if (floor >= found->floors.first && floor <= found->floors.last) {
            return found;
        }
    }
    return NULL;
}

static bool prepare_afresh(const Preset *preset, const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    return preset->operation == OPERATION_RUN ? dungeon_prepare_unwarned(spec, job, out)
                                              : dungeon_prepare(spec, job, out);
}

typedef struct {
    Preset *preset;
    const DungeonSpec *request;
    int32_t floor;
    FloorRange floors;
} Preparing;

static bool add_preparation(Job *job, void *context)
{
    const Preparing *preparing = context;
    DungeonSpec *spec = JOB_ARRAY(job, DungeonSpec, 1);
    *spec = *preparing->request;
    spec->floor = preparing->floor;
    PreparedFloors added = {.floors = preparing->floors};
    Budget before = spent(job);
    if (!prepare_afresh(preparing->preset, spec, job, &added.prepared)) {
        return false;
    }
    added.cost = spent_since(job, before);
    *LIST_PUSH(job, preparing->preset->preparations) = added;
    return true;
}

static void note_refusal(Preset *preset, FloorRange floors, const Error *refusal)
{
    Job *job = &preset->job;
    const char *which = floors.last == LIMIT_FLOOR ? job_format(job, "Every floor from %d is", floors.first)
                        : floors.first == floors.last
                            ? job_format(job, "Floor %d is", floors.first)
                            : job_format(job, "Floors %d to %d are", floors.first, floors.last);
    warn(&preset->refused_floors,
         (Warning){error_kind(refusal->code)->name, job_format(job, "%s", refusal->pointer),
                   job_format(job, "%s refused. %s", which, refusal->detail)},
         job);
}

static bool may_prepare_more(const Preset *preset)
{
    Budget so_far = spent_since(&preset->job, preset->reading_cost);
    return preset->preparations.count + preset->refused_floors.count < MOST_PREPARATIONS
           && so_far.memory_bytes < PREPARED_BYTES && so_far.steps < PREPARED_STEPS;
}

static void prepare_floors(Preset *preset, const DungeonSpec *request, FloorRange wanted)
{
    Job *job = &preset->job;
    for (int32_t floor = wanted.first; floor <= wanted.last && may_prepare_more(preset);) {
        FloorRange alike = dungeon_floors_alike(request, floor);
        Preparing preparing = {
            preset, request, floor, {max32(alike.first, wanted.first), min32(alike.last, wanted.last)}};
        ArenaMark mark = job_mark(job);
        Error refusal;
        if (!job_try(job, add_preparation, &preparing, &refusal)) {
            job_release(job, mark);
            note_refusal(preset, preparing.floors, &refusal);
        }
        floor = preparing.floors.last + 1;
    }
}

static bool prepare_all(Job *job, void *context)
{
    (void)job;
    Preset *preset = context;
    if (preset->operation == OPERATION_DUNGEON) {
        /* Floor 0 is of use to few, so it is prepared only where that comes with floor 1. */
        FloorRange all = {dungeon_floors_alike(&preset->dungeon, 1).first, LIMIT_FLOOR};
        prepare_floors(preset, &preset->dungeon, all);
    }
    for (int32_t i = 0; i < preset->run.floors.count; i++) {
        const FloorSpec *floors = &preset->run.floors.at[i];
        prepare_floors(preset, &floors->dungeon,
                       (FloorRange){floors->first_floor, floors->first_floor + floors->count - 1});
    }
    return true;
}

bool preset_read(Preset *preset, const char *body, size_t length)
{
    Job *job = &preset->job;
    job_start(job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
    bool is_read = job_run(job, read_source, &(Source){preset, body, length});
    document_keep();
    preset->reading_cost = spent(job);
    /* A floor that passes a limit is left to each call, like any other that is refused. */
    return is_read && (job_run(job, prepare_all, preset) || job->over_budget);
}

void preset_free(Preset *preset)
{
    document_free_kept(&preset->document, &preset->job);
    job_free(&preset->job);
}

PresetUse preset_use(const Preset *preset, Budget budget)
{
    size_t bytes = budget.memory_bytes < LIMIT_MEMORY_BYTES ? LIMIT_MEMORY_BYTES - budget.memory_bytes : 0;
    return (PresetUse){preset, {bytes, budget.steps < LIMIT_STEPS ? LIMIT_STEPS - budget.steps : 0}, 0};
}

/* Takes the place of the last floor's charge for memory, which a run gives back after each floor. */
static void charge(PresetUse *use, int64_t steps, size_t floor_bytes, Job *job)
{
    int64_t credited = steps < use->credit.steps ? steps : use->credit.steps;
    use->credit.steps -= credited;
    job_spend(job, steps - credited);

    size_t bytes = use->preset->reading_cost.memory_bytes + floor_bytes;
    job->outside_bytes -= use->charged_bytes;
    use->charged_bytes = bytes > use->credit.memory_bytes ? bytes - use->credit.memory_bytes : 0;
    job->outside_bytes += use->charged_bytes;
}

static void *run_request(const RunSpec *run, const PresetQuery *query, Job *job)
{
    if (query->floor > run->floor_count) {
        job_fail(job, ERROR_OUT_OF_RANGE, "/floor", "floor must be a floor of the run, from 1 to %d, not %d.",
                 run->floor_count, query->floor);
        return NULL;
    }
    RunSpec *spec = JOB_ARRAY(job, RunSpec, 1);
    *spec = *run;
    spec->shared.seed = query->seed;
    spec->only = query->floor == NONE ? run->only : query->floor;
    return spec;
}

void *preset_request(PresetUse *use, const Document *query, Job *job)
{
    const Preset *preset = use->preset;
    PresetQuery asked;
    if (!document_read(query, &preset_query_schema, &asked, job)) {
        return NULL;
    }
    charge(use, preset->reading_cost.steps, 0, job);
    if (preset->operation == OPERATION_RUN) {
        return run_request(&preset->run, &asked, job);
    }
    DungeonSpec *spec = JOB_ARRAY(job, DungeonSpec, 1);
    *spec = preset->dungeon;
    spec->seed = asked.seed;
    spec->floor = asked.floor == NONE ? spec->floor : asked.floor;
    return spec;
}

bool preset_prepare(PresetUse *use, const DungeonSpec *spec, Job *job, PreparedDungeon *out)
{
    const PreparedFloors *found = find_preparation(use->preset, spec->floor);
    if (!found) {
        charge(use, 0, 0, job);
        return prepare_afresh(use->preset, spec, job, out);
    }
    charge(use, found->cost.steps, found->cost.memory_bytes, job);
    *out = found->prepared;
    out->spec = spec;
    return true;
}
