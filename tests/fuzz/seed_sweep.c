/*
 * Holds many seeds of many invented version 2 requests to the checker, and to working on every seed or none.
 * usage: seed_sweep FIRST_REQUEST REQUESTS SEEDS
 */
#include "fuzz/floor_sketch.h"
#include "fuzz/input.h"
#include "fuzz/mutate.h"
#include "fuzz/relations.h"
#include "support/graphs.h"
#include "support/guarantees.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { INPUT_BYTES = 8192, SEEDS_FOR_A_REFUSAL = 3 };

#define LARGE_BUDGET ((Budget){.memory_bytes = 64 << 20, .steps = 60000000})

typedef struct {
    int64_t met_requests, checked_seeds, faults;
} Totals;

typedef struct {
    Operation operation;
    json_t *fields;
    Budget budget;
} Trial;

static json_t *mutate_request(Rng *rng, Operation operation)
{
    char input[INPUT_BYTES];
    Parameter parameters[MOST_PARAMETERS];
    size_t length = mutate_input(rng, operation, input, 0, sizeof input);
    Request request = request_from_input(operation, input, length, parameters);
    json_t *fields = request_fields(&request);
    fields = fields ? fields : json_object();
    json_object_del(fields, key_of(fields, "format"));
    json_object_set_new(fields, key_of(fields, "version"), json_integer(2));
    return fields;
}

/* Sketches are mostly met, and the fuzzer's mutations bring in every other field. */
static Trial invent_trial(int32_t number)
{
    Rng *rng = test_rng(number);
    if (number % 4 == 0) {
        Operation operation = number % 16 == 0 ? OPERATION_RUN : OPERATION_DUNGEON;
        return (Trial){operation, mutate_request(rng, operation), FUZZ_BUDGET};
    }
    if (number % 16 == 1) {
        return (Trial){OPERATION_RUN, sketch_run(rng), LARGE_BUDGET};
    }
    return number % 64 == 2 ? (Trial){OPERATION_DUNGEON, sketch_large_floor(rng), LARGE_BUDGET}
                            : (Trial){OPERATION_DUNGEON, sketch_floor(rng), FUZZ_BUDGET};
}

static void report(Totals *totals, const char *fault, const json_t *fields)
{
    totals->faults++;
    printf("%s: ", fault);
    json_dumpf(fields, stdout, JSON_COMPACT);
    putchar('\n');
}

static void sweep_request(Totals *totals, Trial trial, int64_t first_seed, int32_t seeds)
{
    json_t *fields = trial.fields;
    int32_t met = 0;
    int32_t refused = 0;
    const char *fault = NULL;
    for (int32_t i = 0; !fault && i < seeds && (met > 0 || i < SEEDS_FOR_A_REFUSAL); i++) {
        json_object_set_new(fields, key_of(fields, "seed"), json_integer(first_seed + i));
        Reply reply = call_fields(trial.operation, fields, trial.budget);
        bool is_met = reply.status == 200;
        met += is_met;
        /* Whether a small budget is enough may well depend on the seed. */
        refused += !is_met && reply.status != 413 && !admits_other_seeds(reply.body);
        json_t *level = take_json(reply);
        fault = is_met ? broken_guarantee(trial.operation, fields, level) : NULL;
        fault = !fault && met && refused ? "it works on some seeds only" : fault;
        json_decref(level);
    }
    if (fault) {
        report(totals, fault, fields);
    }
    totals->met_requests += met > 0;
    totals->checked_seeds += met;
}

int main(int argc, char **argv)
{
    if (argc != 4 || !service_init() || !load_schemas()) {
        fputs("usage: SOURCE_DIR=CHECKOUT seed_sweep FIRST_REQUEST REQUESTS SEEDS\n", stderr);
        return EXIT_FAILURE;
    }
    int32_t first = (int32_t)strtol(argv[1], NULL, 10);
    int32_t requests = (int32_t)strtol(argv[2], NULL, 10);
    int32_t seeds = (int32_t)strtol(argv[3], NULL, 10);
    Totals totals = {0};
    for (int32_t i = first; i < first + requests; i++) {
        Trial trial = invent_trial(i);
        sweep_request(&totals, trial, (int64_t)i * seeds, seeds);
        json_decref(trial.fields);
        fflush(stdout);
    }
    printf("%" PRId64 " of %d requests were met, on %" PRId64 " seeds, with %" PRId64 " faults\n",
           totals.met_requests, requests, totals.checked_seeds, totals.faults);
    return totals.faults == 0 && totals.checked_seeds > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
