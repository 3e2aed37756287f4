/* Measures version 2 on large graphs: how the time for a tree grows, and how long links get among loops. */
#include "bench/trial.h"
#include "graphs/kinds.h"
#include "service/service.h"
#include "support/graphs.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { GRAPHS = 5, SMALL_TREE = 30, LARGE_TREE = 300, LOOP_ROOMS = 1000, LOOPS = 50 };

/* Trees are quick, and get more seeds. */
enum { MOST_SEEDS = 100, TREE_SEEDS_PER_SEED = 4 };

static const char usage[] = "usage: bench [-g VERSION] [-s SEEDS]\n"
                            "  -g  the generator's version (2)\n"
                            "  -s  seeds for each graph (5)\n";

typedef struct {
    TrialRules rules;
    int32_t seeds;
} Options;

static void print_map_cells(const Tally *tally)
{
    printf("| %d of %d | %.0f, %.0f, %.0f | %.0f%% |\n", tally->solved, tally->runs,
           samples_percentile(tally->lengths, 50), samples_percentile(tally->lengths, 95),
           samples_percentile(tally->lengths, 100), 100 * samples_percentile(tally->fills, 50));
}

/* The two sizes take turns, so that a machine whose speed drifts slows both. */
static void measure_trees(Job *job, const Options *options, const GraphKind *kind)
{
    Tally small = {0};
    Tally large = {0};
    for (int32_t i = 0; i < GRAPHS; i++) {
        Graph graph = kind->make(job, i, SMALL_TREE, 0);
        trial_run(job, &graph, options->rules, TREE_SEEDS_PER_SEED * options->seeds, &small);
        graph = kind->make(job, i, LARGE_TREE, 0);
        trial_run(job, &graph, options->rules, TREE_SEEDS_PER_SEED * options->seeds, &large);
    }
    printf("| %s | %.2f ms | %.2f ms | %.1f | %.1f ", kind->name, small.ms / small.runs,
           large.ms / large.runs, large.ms / small.ms, (double)large.steps / (double)small.steps);
    print_map_cells(&large);
}

static void measure_loops(Job *job, const Options *options, const GraphKind *kind)
{
    Tally tally = {0};
    for (int32_t i = 0; i < GRAPHS; i++) {
        Graph graph = kind->make(job, i, LOOP_ROOMS, LOOPS);
        trial_run(job, &graph, options->rules, options->seeds, &tally);
    }
    printf("| %s | %.0f ms ", kind->name, tally.ms / tally.runs);
    print_map_cells(&tally);
}

static bool run(Job *job, void *context)
{
    static const char map_heads[] = "| Solved | Link length: median, 95th percentile, longest | Floor |";
    ArenaMark mark = job_mark(job);
    printf("| Tree | %d rooms | %d rooms | Time ratio | Step ratio %s\n|---|---|---|---|---|---|---|---|\n",
           SMALL_TREE, LARGE_TREE, map_heads);
    for (int32_t kind = FIRST_TREE_KIND; kind < GRAPH_KINDS; kind++) {
        measure_trees(job, context, &graph_kinds[kind]);
        job_release(job, mark);
    }
    printf("\n| %d rooms, %d loops | Time %s\n|---|---|---|---|---|\n", LOOP_ROOMS, LOOPS, map_heads);
    for (int32_t kind = 0; kind < LOOP_KINDS; kind++) {
        measure_loops(job, context, &graph_kinds[kind]);
        job_release(job, mark);
    }
    return true;
}

static bool read_options(int argc, char **argv, Options *options)
{
    for (int flag = getopt(argc, argv, "g:s:"); flag != -1; flag = getopt(argc, argv, "g:s:")) {
        long value = flag == '?' ? 0 : strtol(optarg, NULL, 10);
        if (value < 1 || value > (flag == 's' ? MOST_SEEDS : 2)) {
            return false;
        }
        *(flag == 's' ? &options->seeds : &options->rules.version) = (int32_t)value;
    }
    return optind == argc;
}

int main(int argc, char **argv)
{
    Options options = {.rules = {2, NONE}, .seeds = 5};
    if (!read_options(argc, argv, &options)) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    return trial_main(run, &options);
}
