/*
 * Seeds are measured in rounds of batches, which threads may share, and are then counted one by one in their
 * order. Nothing that is counted, the steps included, depends on how they were cut into batches.
 */
#include "run/survey.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "run/metrics.h"
#include "run/nested.h"

#include <inttypes.h>

enum {
    BATCHES_PER_THREAD = 8,
    BATCH_STEPS = 2000000, /* a few milliseconds */
    BATCH_BYTES = 16 << 10,
    ROUND_BYTES = 16 << 20,
    STEPS_PER_SEED = 100,
    STEPS_PER_METRIC = 2,
    TELLING_SAMPLE = 32, /* from this many seeds on, their mean cost is taken for that of all */
};

typedef struct {
    ErrorCode refusal; /* or ERROR_NONE */
    int64_t steps;
} Outcome;

typedef struct {
    const PreparedDungeon *prepared;
    int32_t metric_count;
    int32_t first_seed, count;
    int32_t done;      /* fewer than `count` if the job was left */
    Outcome *outcomes; /* by seed */
    int64_t *values;   /* by seed and metric */
    Error error;       /* of the last seed that was refused, or why a thread's job was left */
} Batch;

typedef struct {
    Survey *survey;
    Job *job;
    int32_t *conditions; /* the metric of each */
    LIST(Batch) batches;
    int32_t batch_capacity; /* in seeds */
    int32_t done;
    int64_t steps; /* of the seeds that are done */
} Surveyor;

static bool measure_next_seed(Job *job, void *context)
{
    const Batch *batch = context;
    char text[NUMBER_BYTES];
    *put_int(text, (int64_t)batch->first_seed + batch->done) = '\0';
    int64_t *values = batch->values + (size_t)batch->done * (size_t)batch->metric_count;
    memset(values, 0, sizeof *values * (size_t)batch->metric_count);
    Dungeon dungeon;
    if (!dungeon_generate(batch->prepared, seed_from_text(text, batch->prepared->spec->floor), job,
                          &dungeon)) {
        return false;
    }
    measure_level(&dungeon, values, job);
    return true;
}

static bool measure_batch(Job *job, void *context)
{
    Batch *batch = context;
    for (; batch->done < batch->count; batch->done++) {
        ArenaMark mark = job_mark(job);
        int64_t before = job_steps_spent(job);
        job_spend(job, STEPS_PER_SEED + (int64_t)STEPS_PER_METRIC * batch->metric_count);
        bool is_met = job_try(job, measure_next_seed, batch, &batch->error);
        batch->outcomes[batch->done] =
            (Outcome){is_met ? ERROR_NONE : batch->error.code, job_steps_spent(job) - before};
        job_release(job, mark);
    }
    return true;
}

static void measure_on_thread(void *tasks, int32_t index, Job *job)
{
    Batch *batch = (Batch *)tasks + index;
    job_start(job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_SURVEY_STEPS});
    if (!job_run(job, measure_batch, batch)) {
        batch->error = job->error;
    }
}

static bool meets_conditions(const Surveyor *surveyor, const int64_t *values)
{
    const SurveySpec *spec = surveyor->survey->spec;
    job_spend(surveyor->job, spec->where.count);
    for (int32_t i = 0; i < spec->where.count; i++) {
        int64_t value = values[surveyor->conditions[i]];
        if (value < spec->where.at[i].min
            || (spec->where.at[i].max != NONE && value > spec->where.at[i].max)) {
            return false;
        }
    }
    return true;
}

static void count_seed(const Surveyor *surveyor, int32_t seed, ErrorCode refusal, const int64_t *values)
{
    Survey *survey = surveyor->survey;
    if (refusal != ERROR_NONE) {
        Refusals *refusals = &survey->refusals[refusal];
        *refusals = (Refusals){refusals->count + 1, refusals->count ? refusals->seed : seed};
        return;
    }
    survey->met++;
    for (int32_t i = 0; i < survey->metrics.count; i++) {
        histogram_add(&survey->histograms[i], values[i], surveyor->job);
    }
    if (meets_conditions(surveyor, values) && survey->matches++ < survey->spec->max_seeds) {
        *LIST_PUSH(surveyor->job, survey->seeds) = seed;
    }
}

/* Keeps two digits. */
static int64_t rounded_down(int64_t number)
{
    int64_t unit = 1;
    while (number / unit >= 100) {
        unit *= 10;
    }
    return number - number % unit;
}

/* Judges the seeds to come by those that are done, with a margin that is wide while those are few. */
static bool can_finish(const Surveyor *surveyor)
{
    int32_t count = surveyor->survey->spec->count;
    int64_t mean = surveyor->steps / surveyor->done;
    bool is_telling = surveyor->done >= TELLING_SAMPLE;
    int64_t least_mean = is_telling ? mean - mean / 8 : mean / 16;
    if (surveyor->steps + least_mean * (count - surveyor->done) <= LIMIT_SURVEY_STEPS) {
        return true;
    }
    int64_t fitting = LIMIT_SURVEY_STEPS / (is_telling ? mean + mean / 4 : 2 * mean);
    return job_fail(surveyor->job, ERROR_LIMIT_EXCEEDED, "/count",
                    "%d seeds of this dungeon need more than the survey steps limit of %" PRId64
                    ". A count of %" PRId64 " would fit, and firstSeed can go on from there.",
                    count, LIMIT_SURVEY_STEPS, fitting ? rounded_down(fitting) : 1);
}

static bool count_batch(Surveyor *surveyor, const Batch *batch)
{
    for (int32_t i = 0; i < batch->done; i++) {
        count_seed(surveyor, batch->first_seed + i, batch->outcomes[i].refusal,
                   batch->values + (size_t)i * (size_t)batch->metric_count);
        surveyor->steps += batch->outcomes[i].steps;
        surveyor->done++;
        if (!can_finish(surveyor)) {
            return false;
        }
    }
    return batch->done == batch->count
           || job_fail(surveyor->job, batch->error.code, "", "%s", batch->error.detail);
}

/* Batches start small, so that a survey that cannot finish is found out soon. Returns how many are used. */
static int32_t deal_round(const Surveyor *surveyor, int32_t threads)
{
    const SurveySpec *spec = surveyor->survey->spec;
    int64_t by_steps = surveyor->done ? BATCH_STEPS / (surveyor->steps / surveyor->done) : 0;
    int32_t size =
        min32((int32_t)by_steps, min32(surveyor->batch_capacity, surveyor->done / surveyor->batches.count));
    size = max32(size, 1);
    int32_t most = by_steps ? surveyor->batches.count : min32(threads, surveyor->batches.count);
    int32_t used = 0;
    for (int32_t dealt = surveyor->done; used < most && dealt < spec->count; dealt += size) {
        Batch *batch = &surveyor->batches.at[used++];
        batch->first_seed = spec->first_seed + dealt;
        batch->count = min32(size, spec->count - dealt);
        batch->done = 0;
    }
    return used;
}

static void make_batches(Surveyor *surveyor, const PreparedDungeon *prepared, int32_t threads)
{
    Job *job = surveyor->job;
    int32_t metrics = surveyor->survey->metrics.count;
    int32_t seed_bytes = metrics * (int32_t)sizeof(int64_t);
    int32_t capacity = surveyor->batch_capacity = max32(BATCH_BYTES / seed_bytes, 1);
    int32_t count =
        threads > 1 ? min32(threads * BATCHES_PER_THREAD, ROUND_BYTES / (capacity * seed_bytes)) : 1;
    surveyor->batches.at = JOB_ARRAY(job, Batch, count);
    surveyor->batches.count = count;
    for (int32_t i = 0; i < count; i++) {
        surveyor->batches.at[i] = (Batch){.prepared = prepared,
                                          .metric_count = metrics,
                                          .outcomes = JOB_ARRAY(job, Outcome, capacity),
                                          .values = JOB_ARRAY(job, int64_t, capacity * metrics)};
    }
}

static bool take_rounds(Surveyor *surveyor, const PreparedDungeon *prepared, const Crew *crew)
{
    int32_t count = surveyor->survey->spec->count;
    int32_t threads = crew ? crew->size : 1;
    make_batches(surveyor, prepared, threads);
    while (surveyor->done < count) {
        int32_t used = deal_round(surveyor, threads);
        if (threads > 1) {
            crew->run_all(crew, measure_on_thread, surveyor->batches.at, used);
        } else {
            measure_batch(surveyor->job, surveyor->batches.at);
        }
        for (int32_t i = 0; i < used; i++) {
            if (!count_batch(surveyor, &surveyor->batches.at[i])) {
                return false;
            }
        }
        if (crew && crew->show_progress) {
            crew->show_progress(crew, surveyor->done, count);
        }
    }
    return true;
}

bool survey_take(const SurveySpec *spec, const Crew *crew, Job *job, Survey *out)
{
    PreparedDungeon prepared;
    if (!dungeon_prepare(&spec->dungeon, job, &prepared)) {
        return nest_error(job, "/dungeon", "");
    }
    *out = (Survey){.spec = spec, .metrics = metric_names(&prepared, job), .warnings = prepared.warnings};
    for (int32_t i = 0; i < out->warnings.count; i++) {
        out->warnings.at[i].pointer = job_format(job, "/dungeon%s", out->warnings.at[i].pointer);
    }
    out->histograms = JOB_ZEROED(job, Histogram, out->metrics.count);
    Surveyor surveyor = {.survey = out, .job = job, .conditions = JOB_ARRAY(job, int32_t, spec->where.count)};
    for (int32_t i = 0; i < spec->where.count; i++) {
        const char *pointer = job_format(job, "/where/%d/metric", i);
        surveyor.conditions[i] = metric_find(out->metrics, spec->where.at[i].metric, pointer, job);
        if (surveyor.conditions[i] == NONE) {
            return false;
        }
    }
    if (!take_rounds(&surveyor, &prepared, crew)) {
        return false;
    }
    for (int32_t i = 0; i < out->metrics.count; i++) {
        histogram_finish(&out->histograms[i], job);
    }
    return true;
}
