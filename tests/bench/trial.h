/* Lays a graph out through the service, and measures the replies. */
#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "graph/graph.h"

typedef LIST(double) Samples;

typedef struct {
    int32_t version;
    int32_t max_corridor; /* or NONE */
} TrialRules;

typedef struct {
    int32_t runs, solved;
    int32_t bent_links;
    double ms;           /* of all runs */
    int64_t steps;       /* of all runs */
    Samples lengths;     /* of each link */
    Samples fills;       /* of each map: the share of its tiles that are room floor */
    Samples refusals_ms; /* of each run that was not solved */
} Tally;

/* The value at this percentile, by nearest rank; 0 if there is none. Sorts the samples. */
double samples_percentile(Samples samples, int32_t percent);

/*
 * Runs seeds 0 to `seeds` - 1, and adds them to the tally. Returns the median of the thread's CPU time, from
 * request bytes to reply bytes, in milliseconds; a run that is not solved counts as infinite.
 */
double trial_run(Job *job, const Graph *graph, TrialRules rules, int32_t seeds, Tally *tally);

/* The least memory budget, in whole MiB, that seed 0 is solved in; NONE if the limit is not enough. */
int32_t trial_memory(Job *job, const Graph *graph);

/* Starts the service and runs a benchmark in a job. Returns the exit status of its program. */
int trial_main(bool (*run)(Job *job, void *options), void *options);

#endif
