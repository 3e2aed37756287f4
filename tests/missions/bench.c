/* Measures authored missions: the time of a verdict, and what their locks cost a layout. */
#include "bench/trial.h"
#include "missions/corpus.h"
#include "missions/plans.h"
#include "service/service.h"
#include "support/graphs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { VERDICT_RUNS = 51, LARGE_RUNS = 3, SEEDS = 20 };

static const char usage[] = "usage: bench [-v] [MISSIONS.json]\n"
                            "  -v  a line for each mission\n";

typedef struct {
    Job *job;    /* for the samples */
    Job serving; /* kept warm between calls, as a daemon's is */
    int32_t agreed, layouts, laid_out;
    Samples verdicts_us, lengths, cost_ratios;
} Bench;

/* Adds the thread's CPU time, from request bytes to reply bytes. The reply is NULL unless it is a 200. */
static json_t *timed_call(Bench *bench, Operation operation, const json_t *request, Samples *times_us)
{
    char *body = json_dumps(request, JSON_COMPACT);
    Request call = {.operation = operation, .body = body, .body_length = strlen(body)};
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    Reply reply = service_call(&bench->serving, &call);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    *LIST_PUSH(bench->job, *times_us) =
        (double)(end.tv_sec - start.tv_sec) * 1e6 + (double)(end.tv_nsec - start.tv_nsec) / 1e3;
    json_t *parsed = reply.status == 200 ? json_loadb(reply.body, reply.length, 0, NULL) : NULL;
    reply_free(&reply);
    free(body);
    return parsed;
}

static double geometric_mean(Samples samples)
{
    double sum = 0;
    for (int32_t i = 0; i < samples.count; i++) {
        sum += log(samples.at[i]);
    }
    return exp(sum / max32(samples.count, 1));
}

static size_t count_code(const json_t *verdict, const char *code)
{
    const json_t *violations = json_object_get(verdict, "violations");
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(violations); i++) {
        count += strcmp(json_string_value(json_object_get(json_array_get(violations, i), "code")), code) == 0;
    }
    return count;
}

static bool says(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

static size_t count_unreached(const json_t *mission)
{
    return json_array_size(json_object_get(mission, "unreached"));
}

/* The median time. */
static double time_verdict(Bench *bench, const json_t *request, int32_t runs, json_t **verdict)
{
    Samples times = {0};
    *verdict = NULL;
    for (int32_t i = 0; i < runs; i++) {
        json_decref(*verdict);
        *verdict = timed_call(bench, OPERATION_GRAPH_VALIDATE, request, &times);
    }
    return samples_percentile(times, 50);
}

static double measure_verdict(Bench *bench, const json_t *mission)
{
    json_t *verdict = NULL;
    double time = time_verdict(bench, json_object_get(mission, "request"), VERDICT_RUNS, &verdict);
    *LIST_PUSH(bench->job, bench->verdicts_us) = time;
    bench->agreed += verdict && (count_code(verdict, "unwinnable") == 0) == says(mission, "winnable")
                     && (count_code(verdict, "softlock") > 0) == says(mission, "softlock")
                     && count_code(verdict, "unreachable") == count_unreached(mission);
    json_decref(verdict);
    return time;
}

static void add_lengths(Bench *bench, const json_t *dungeon)
{
    const json_t *links = json_object_get(dungeon, "links");
    for (size_t i = 0; i < json_array_size(links); i++) {
        const json_t *link = json_array_get(links, i);
        if (!says(link, "warp")) {
            *LIST_PUSH(bench->job, bench->lengths) = json_number_value(json_object_get(link, "length"));
        }
    }
}

/* Returns the median time with locks over that without, or 0 if some seed is refused. */
static double measure_layouts(Bench *bench, const json_t *mission)
{
    json_t *locked = json_deep_copy(json_object_get(mission, "request"));
    json_t *open = without_locks(locked);
    json_object_set_new(json_object_get(locked, "graph"), "allowSoftlocks",
                        json_boolean(says(mission, "softlock")));
    Samples locked_us = {0};
    Samples open_us = {0};
    int32_t laid_out = 0;
    int32_t compared = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        json_object_set_new(locked, "seed", json_integer(seed));
        json_object_set_new(open, "seed", json_integer(seed));
        json_t *dungeon = timed_call(bench, OPERATION_DUNGEON, locked, &locked_us);
        json_t *plain = timed_call(bench, OPERATION_DUNGEON, open, &open_us);
        laid_out += dungeon != NULL;
        compared += dungeon && plain;
        add_lengths(bench, dungeon);
        json_decref(dungeon);
        json_decref(plain);
    }
    json_decref(locked);
    json_decref(open);
    bench->layouts += SEEDS;
    bench->laid_out += laid_out;
    if (compared < SEEDS) {
        return 0;
    }
    double ratio = samples_percentile(locked_us, 50) / samples_percentile(open_us, 50);
    *LIST_PUSH(bench->job, bench->cost_ratios) = ratio;
    return ratio;
}

static void measure_missions(Bench *bench, const json_t *missions, bool verbose)
{
    for (size_t i = 0; i < json_array_size(missions); i++) {
        const json_t *mission = json_array_get(missions, i);
        const char *name = json_string_value(json_object_get(mission, "name"));
        double time = measure_verdict(bench, mission);
        bool can_be_built = says(mission, "winnable") && count_unreached(mission) == 0;
        double ratio = can_be_built ? measure_layouts(bench, mission) : 0;
        if (verbose) {
            printf(ratio > 0 ? "  %-12s verdict %6.0f us, layout %.2f times that with no locks\n"
                             : "  %-12s verdict %6.0f us\n",
                   name ? name : "", time, ratio);
        }
    }
    printf("%zu missions\n", json_array_size(missions));
    printf("  verdicts     %d as expected; geometric mean %.0f us, slowest %.0f us\n", bench->agreed,
           geometric_mean(bench->verdicts_us), samples_percentile(bench->verdicts_us, 100));
    printf("  laid out     %d of %d\n", bench->laid_out, bench->layouts);
    if (bench->cost_ratios.count > 0) {
        printf("  link length  median %.0f, 95th percentile %.0f\n", samples_percentile(bench->lengths, 50),
               samples_percentile(bench->lengths, 95));
        printf("  time         geometric mean %.2f times that with no locks, at most %.2f\n",
               geometric_mean(bench->cost_ratios), samples_percentile(bench->cost_ratios, 100));
    }
}

static void measure_large_verdicts(Bench *bench)
{
    printf("Large missions of 100 stages\n");
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        FloorPlan plan = shaped_plan(bench->job, (PlanShape)shape, 100, 95);
        json_t *request = plan_as_request(bench->job, &plan);
        json_t *verdict = NULL;
        double time = time_verdict(bench, request, LARGE_RUNS, &verdict);
        printf("  %-24s %5d rooms: %s in %.0f ms\n", shape_names[shape], plan.rooms.count,
               says(verdict, "valid") ? "valid" : "REFUSED", time / 1e3);
        json_decref(verdict);
        json_decref(request);
    }
}

int main(int argc, char **argv)
{
    bool verbose = false;
    for (int option = getopt(argc, argv, "v"); option != -1; option = getopt(argc, argv, "v")) {
        if (option != 'v') {
            fputs(usage, stderr);
            return EXIT_FAILURE;
        }
        verbose = true;
    }
    if (!service_init()) {
        return EXIT_FAILURE;
    }
    service_adopt_json_allocator();
    Bench bench = {.job = test_job()};
    json_error_t error = {0};
    json_t *missions = optind < argc ? json_load_file(argv[optind], 0, &error) : made_missions(bench.job);
    if (!json_is_array(missions)) {
        fprintf(stderr, "Cannot read the missions: %s\n", missions ? "they are not a list" : error.text);
        return EXIT_FAILURE;
    }
    measure_missions(&bench, missions, verbose);
    measure_large_verdicts(&bench);
    bool agrees = (size_t)bench.agreed == json_array_size(missions);
    json_decref(missions);
    job_free(&bench.serving);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
