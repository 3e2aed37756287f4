/* Measures the graph layout: what it solves, how short its links are, and how fast it is. */
#include "support/graphs.h"
#include "bench/corpus.h"
#include "bench/trial.h"
#include "service/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_CORRIDOR = 9, GRAPHS_PER_SIZE = 5, ROOMS_PER_LOOP = 20 };

static const char usage[] = "usage: graphs [-v] [-s SEEDS] [GRAPHS.json [PEER.tsv]]\n"
                            "  -v  a line for each graph\n"
                            "  -s  seeds for each graph (5)\n";

typedef struct {
    bool verbose;
    int32_t seeds;
    const char *graphs_path, *peer_path;
} Options;

typedef struct {
    double sum_of_logs;
    int32_t count;
} GeometricMean;

static void mean_add(GeometricMean *mean, double value)
{
    mean->sum_of_logs += log(value);
    mean->count++;
}

static double mean_value(GeometricMean mean)
{
    return exp(mean.sum_of_logs / max32(mean.count, 1));
}

static void print_tally(const Tally *tally)
{
    printf("  solved       %d of %d\n", tally->solved, tally->runs);
    printf("  link length  median %.0f, 95th percentile %.0f, longest %.0f; %.1f%% bend\n",
           samples_percentile(tally->lengths, 50), samples_percentile(tally->lengths, 95),
           samples_percentile(tally->lengths, 100),
           100.0 * tally->bent_links / max32(tally->lengths.count, 1));
    printf("  floor        median %.0f%% of the map, 5th percentile %.0f%%\n",
           100 * samples_percentile(tally->fills, 50), 100 * samples_percentile(tally->fills, 5));
    if (tally->refusals_ms.count > 0) {
        printf("  refusals     the slowest took %.0f ms\n", samples_percentile(tally->refusals_ms, 100));
    }
}

static void measure_corpus(Job *job, const Options *options, Corpus corpus, int32_t max_corridor)
{
    Tally tally = {0};
    GeometricMean all = {0};
    GeometricMean own = {0};
    GeometricMean peer = {0};
    for (const CorpusGraph *entry = corpus.at; entry < corpus.at + corpus.count; entry++) {
        int32_t solved_before = tally.solved;
        double ms = trial_run(job, &entry->graph, (TrialRules){1, max_corridor}, options->seeds, &tally);
        if (options->verbose) {
            printf("  %-24s %3d solved, %8.3f ms\n", entry->name, tally.solved - solved_before, ms);
        }
        if (isfinite(ms)) {
            mean_add(&all, ms);
        }
        if (entry->peer_ms > 0) {
            mean_add(&own, ms);
            mean_add(&peer, entry->peer_ms);
        }
    }
    print_tally(&tally);
    printf("  time         %.3f ms, the geometric mean of %d finite medians\n", mean_value(all), all.count);
    if (peer.count > 0 && max_corridor != NONE) {
        printf("  peer         %.1f ms against %.3f ms on its %d graphs: %.0f times as long\n",
               mean_value(peer), mean_value(own), peer.count, mean_value(peer) / mean_value(own));
    }
}

/* Returns the time in milliseconds. */
static double measure_size(Job *job, const Options *options, int32_t rooms)
{
    Tally tally = {0};
    GeometricMean time = {0};
    int32_t memory = 0;
    for (int32_t i = 0; i < GRAPHS_PER_SIZE; i++) {
        Graph graph = random_level_graph(job, test_rng(i), rooms, rooms / ROOMS_PER_LOOP);
        mean_add(&time, trial_run(job, &graph, (TrialRules){1, NONE}, options->seeds, &tally));
        memory = max32(memory, trial_memory(job, &graph));
    }
    printf("%d rooms with %d loops, no maxCorridor\n", rooms, rooms / ROOMS_PER_LOOP);
    print_tally(&tally);
    printf("  time         %.2f ms\n  memory       %d MiB\n", mean_value(time), memory);
    return mean_value(time);
}

static bool run(Job *job, void *context)
{
    const Options *options = context;
    Corpus corpus = options->graphs_path ? (Corpus){0} : corpus_invent(job);
    if ((options->graphs_path && !corpus_read(job, options->graphs_path, &corpus))
        || (options->peer_path && !corpus_read_peer(job, options->peer_path, &corpus))) {
        return false;
    }
    printf("%d graphs, no maxCorridor\n", corpus.count);
    measure_corpus(job, options, corpus, NONE);
    printf("%d graphs, maxCorridor %d\n", corpus.count, MAX_CORRIDOR);
    measure_corpus(job, options, corpus, MAX_CORRIDOR);
    double small = measure_size(job, options, 100);
    double large = measure_size(job, options, 1000);
    printf("10 times the rooms take %.1f times as long\n", large / small);
    return true;
}

static bool read_options(int argc, char **argv, Options *options)
{
    enum { MOST_SEEDS = 1000 };
    for (int flag = getopt(argc, argv, "vs:"); flag != -1; flag = getopt(argc, argv, "vs:")) {
        long seeds = flag == 's' ? strtol(optarg, NULL, 10) : options->seeds;
        if (flag == '?' || seeds < 1 || seeds > MOST_SEEDS) {
            return false;
        }
        options->seeds = (int32_t)seeds;
        options->verbose |= flag == 'v';
    }
    options->graphs_path = optind < argc ? argv[optind] : NULL;
    options->peer_path = optind + 1 < argc ? argv[optind + 1] : NULL;
    return argc - optind <= 2;
}

int main(int argc, char **argv)
{
    Options options = {.seeds = 5};
    if (!read_options(argc, argv, &options)) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    return trial_main(run, &options);
}
