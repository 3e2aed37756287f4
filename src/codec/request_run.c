/* The requests that hold dungeon requests: a run and a survey. Each settles its dungeons itself, last. */
#include "codec/fields.h"
#include "codec/games.h"
#include "run/nested.h"

enum { LARGEST_SEED = 2000000000, LARGEST_METRIC = 2000000000, LIMIT_METRIC_BYTES = LIMIT_NAME_BYTES + 5 };

/* A copy of the schema with one more field. */
static const Schema *with_field(Schema schema, Field field, Job *job)
{
    Field *fields = JOB_ARRAY(job, Field, schema.field_count + 1);
    memcpy(fields, schema.fields, sizeof *fields * (size_t)schema.field_count);
    fields[schema.field_count++] = field;
    schema.fields = fields;
    return memcpy(JOB_ARRAY(job, Schema, 1), &schema, sizeof schema);
}

static bool refuse_first_version(const char *pointer, Job *job)
{
    return job_fail(job, ERROR_UNUSABLE_FIELD, pointer,
                    "Version 1 has no runs. Set version to 2, or leave it out.");
}

static void share_lists(const DungeonSpec *shared, DungeonSpec *floor)
{
    int32_t usual_layout = floor->graph.nodes.count ? LAYOUT_GRAPH : LAYOUT_GROW;
    int32_t layout = floor->layout == NONE ? usual_layout : floor->layout;
    if (schema_find(&dungeon_schema, "templates")->modes & ONLY(layout)) {
        floor->templates = floor->templates.count ? floor->templates : shared->templates;
        floor->legend = floor->legend.count ? floor->legend : shared->legend;
    }
    floor->items = floor->items.count ? floor->items : shared->items;
    floor->tables = floor->tables.count ? floor->tables : shared->tables;
    floor->budgets = floor->budgets.count ? floor->budgets : shared->budgets;
}

static bool settle_floor(const DungeonSpec *shared, DungeonSpec *floor, Job *job)
{
    if (*floor->seed) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, "/seed",
                        "A floor has the run's seed. Move seed to the top.");
    }
    if (floor->floor != 1) {
        return job_fail(job, ERROR_UNUSABLE_FIELD, "/floor",
                        "A floor has its number from its place in the run. Leave floor out.");
    }
    if (floor->version == FIRST_VERSION) {
        return refuse_first_version("/version", job);
    }
    floor->version = shared->version;
    share_lists(shared, floor);
    job_spend(job, 64 + floor->items.count + floor->tables.count + floor->templates.count);
    ArenaMark mark = job_mark(job);
    bool is_sound = dungeon_schema.settle(floor, NULL, job);
    /* Only numbered keys leave anything behind. */
    if (is_sound && floor->locks == 0) {
        job_release(job, mark);
    }
    return is_sound;
}

static bool settle_run(void *value, const Path *path, Job *job)
{
    (void)path;
    RunSpec *spec = value;
    if (spec->shared.version == FIRST_VERSION) {
        return refuse_first_version("/version", job);
    }
    for (int32_t i = 0; i < spec->floors.count; i++) {
        FloorSpec *floors = &spec->floors.at[i];
        floors->first_floor = spec->floor_count + 1;
        spec->floor_count += floors->count;
        if (spec->floor_count > LIMIT_RUN_FLOORS) {
            return job_fail(job, ERROR_LIMIT_EXCEEDED, job_format(job, "/floors/%d/count", i),
                            "The run has more floors than the floors limit of %d.", LIMIT_RUN_FLOORS);
        }
        if (!settle_floor(&spec->shared, &floors->dungeon, job)) {
            return blame_floor(spec, i, floors->first_floor, job);
        }
    }
    return spec->only <= spec->floor_count
           || job_fail(job, ERROR_OUT_OF_RANGE, "/only",
                       "only must be a floor of the run, from 1 to %d, not %d.", spec->floor_count,
                       spec->only);
}

const Schema *run_schema(Job *job)
{
#define OWNER FloorSpec
    Schema dungeon = {sizeof(FloorSpec), dungeon_schema.fields, dungeon_schema.field_count, NULL};
    const Schema *floor = with_field(dungeon, (Field){INTEGER("count", count, 1, LIMIT_RUN_FLOORS, 1)}, job);
#undef OWNER
    /* A RunSpec starts with a DungeonSpec. */
#define OWNER DungeonSpec
    static const Field fields[] = {
        {SEED},
        {INTEGER("version", version, FIRST_VERSION, NEWEST_VERSION, 2)},
        {OBJECTS("legend", legend, symbol_schema, LIMIT_SYMBOLS)},
        {OBJECTS("templates", templates, template_schema, LIMIT_TEMPLATES)},
        {ITEMS},
        {TABLES},
        {BUDGETS},
#undef OWNER
#define OWNER RunSpec
        {SIZE("only", only, 1, LIMIT_RUN_FLOORS), .takes_none = true},
    };
    return with_field((Schema)SCHEMA(fields, settle_run),
                      (Field){OBJECTS("floors", floors, *floor, LIMIT_RUN_FLOORS), .required = true}, job);
#undef OWNER
}

static bool settle_condition(void *value, const Path *path, Job *job)
{
    const ConditionSpec *condition = value;
    return check_order(condition->min, condition->max, "min", "max", path, job);
}

#define OWNER ConditionSpec
static const Field condition_fields[] = {
    {AT("metric", FIELD_NAME, metric), .max = LIMIT_METRIC_BYTES, .required = true},
    {LEAST("min", min, LARGEST_METRIC)},
    {BOUND("max", max, 0, LARGEST_METRIC)},
};
static const Schema condition_schema = SCHEMA(condition_fields, settle_condition);
#undef OWNER

static bool settle_survey(void *value, const Path *path, Job *job)
{
    (void)path;
    SurveySpec *spec = value;
    int32_t *version = &spec->dungeon.version;
    if (spec->version && *version != NONE && *version != spec->version) {
        return job_fail(job, ERROR_INVALID_VALUE, "/version",
                        "version is %d, and the dungeon's is %d. Give one.", spec->version, *version);
    }
    *version = spec->version ? spec->version : *version;
    return dungeon_schema.settle(&spec->dungeon, NULL, job) || nest_error(job, "/dungeon", "");
}

const Schema *survey_schema(Job *job)
{
#define OWNER SurveySpec
    static const Field fields[] = {
        {INTEGER("count", count, 1, LIMIT_SURVEY_SEEDS, 1000)},
        {INTEGER("firstSeed", first_seed, -LARGEST_SEED, LARGEST_SEED, 1)},
        {OBJECTS("where", where, condition_schema, LIMIT_CONDITIONS)},
        {INTEGER("maxSeeds", max_seeds, 0, LIMIT_LISTED_SEEDS, 20)},
        {SIZE("version", version, FIRST_VERSION, NEWEST_VERSION)},
    };
    Schema *dungeon = JOB_ARRAY(job, Schema, 1);
    *dungeon = dungeon_schema;
    dungeon->settle = NULL;
    return with_field((Schema)SCHEMA(fields, settle_survey),
                      (Field){AT("dungeon", FIELD_OBJECT, dungeon), .schema = dungeon}, job);
#undef OWNER
}
