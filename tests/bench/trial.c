#include "bench/trial.h"

#include "base/limits.h"
#include "service/service.h"
#include "support/graphs.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The service's own job, kept warm between calls as a daemon's is. */
static Job serving;

static int compare_samples(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_percentile(Samples samples, int32_t percent)
{
    if (samples.count == 0) {
        return 0;
    }
    qsort(samples.at, (size_t)samples.count, sizeof *samples.at, compare_samples);
    return samples.at[((int64_t)samples.count * percent - 1) / 100];
}

static double thread_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static Request graph_request(Job *job, const char *graph, TrialRules rules, int32_t seed)
{
    const char *body = job_format(
        job,
        "{\"version\":%d,\"seed\":%d,\"minCorridor\":3,\"maxCorridor\":%d,\"graph\":%s,\"templates\":["
        "{\"id\":\"hall\",\"width\":11,\"height\":11},"
        "{\"id\":\"cell\",\"width\":7,\"height\":7},"
        "{\"id\":\"gallery\",\"width\":11,\"height\":17,\"rotate\":true}]}",
        rules.version, seed, rules.max_corridor, graph);
    return (Request){.operation = OPERATION_DUNGEON, .body = body, .body_length = strlen(body)};
}

static double number_of(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}

static void tally_reply(Job *job, const Reply *reply, Tally *tally)
{
    json_t *dungeon = json_loadb(reply->body, reply->length, 0, NULL);
    size_t i = 0;
    const json_t *entry = NULL;
    json_array_foreach(json_object_get(dungeon, "links"), i, entry)
    {
        double dx = fabs(number_of(entry, "toX") - number_of(entry, "fromX"));
        double dy = fabs(number_of(entry, "toY") - number_of(entry, "fromY"));
        *LIST_PUSH(job, tally->lengths) = number_of(entry, "length");
        tally->bent_links += fmax(dx, dy) + 1 < number_of(entry, "length");
    }
    double floor_tiles = 0;
    json_array_foreach(json_object_get(dungeon, "rooms"), i, entry)
    {
        floor_tiles += number_of(entry, "width") * number_of(entry, "height");
    }
    const json_t *tiles = json_object_get(dungeon, "tiles");
    *LIST_PUSH(job, tally->fills) = floor_tiles / (number_of(tiles, "width") * number_of(tiles, "height"));
    json_decref(dungeon);
}

double trial_run(Job *job, const Graph *graph, TrialRules rules, int32_t seeds, Tally *tally)
{
    const char *text = graph_json(job, graph);
    Samples times = {JOB_ARRAY(job, double, seeds), seeds};
    for (int32_t seed = 0; seed < seeds; seed++) {
        Request request = graph_request(job, text, rules, seed);
        double start = thread_ms();
        Reply reply = service_call(&serving, &request);
        times.at[seed] = thread_ms() - start;
        tally->runs++;
        tally->ms += times.at[seed];
        tally->steps += job_steps_spent(&serving);
        if (reply.status == 200) {
            tally->solved++;
            tally_reply(job, &reply, tally);
        } else {
            *LIST_PUSH(job, tally->refusals_ms) = times.at[seed];
            times.at[seed] = INFINITY;
        }
        reply_free(&reply);
    }
    return samples_percentile(times, 50);
}

int32_t trial_memory(Job *job, const Graph *graph)
{
    enum { MEBIBYTE = 1 << 20 };
    Request request = graph_request(job, graph_json(job, graph), (TrialRules){1, NONE}, 0);
    for (int32_t size = 1; size <= LIMIT_MEMORY_BYTES / MEBIBYTE; size++) {
        job_free(&serving);
        Reply reply = service_call_within(&serving, &request, (Budget){(size_t)size * MEBIBYTE, LIMIT_STEPS});
        bool solved = reply.status == 200;
        reply_free(&reply);
        if (solved) {
            return size;
        }
    }
    return NONE;
}

int trial_main(bool (*run)(Job *job, void *options), void *options)
{
    if (!service_init()) {
        fputs("bench: libsodium cannot start\n", stderr);
        return EXIT_FAILURE;
    }
    service_adopt_json_allocator();
    Job *job = test_job();
    if (!job_run(job, run, options)) {
        fprintf(stderr, "bench: %s\n", job->error.detail);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
