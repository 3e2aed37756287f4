#include "bench/corpus.h"

#include "support/graphs.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

Corpus corpus_invent(Job *job)
{
    enum { GRAPHS_PER_KIND = 5 };
    static const int32_t loop_counts[] = {0, 1, 2, 3, 5};
    Rng *rng = test_rng(0);
    Corpus corpus = {0};
    for (int32_t rooms = 20; rooms <= 40; rooms += 20) {
        for (int32_t i = 0; i < COUNT_OF(loop_counts) * GRAPHS_PER_KIND; i++) {
            int32_t loops = loop_counts[i / GRAPHS_PER_KIND];
            const char *name = job_format(job, "level-%d-loops%d-%d", rooms, loops, i % GRAPHS_PER_KIND);
            Graph graph = random_level_graph(job, rng, rooms, loops);
            *LIST_PUSH(job, corpus) = (CorpusGraph){name, graph, 0};
        }
    }
    return corpus;
}

static bool read_graph(Job *job, json_t *entry, Corpus *corpus)
{
    const char *name = NULL;
    int rooms = 0;
    json_t *pairs = NULL;
    if (json_unpack(entry, "{s:s, s:i, s:o}", "name", &name, "rooms", &rooms, "edges", &pairs) || rooms < 1) {
        return false;
    }
    int32_t count = (int32_t)json_array_size(pairs);
    Edge *edges = JOB_ARRAY(job, Edge, count);
    for (int32_t i = 0; i < count; i++) {
        int a = 0;
        int b = 0;
        if (json_unpack(json_array_get(pairs, (size_t)i), "[ii!]", &a, &b) || min32(a, b) < 0
            || max32(a, b) >= rooms) {
            return false;
        }
        edges[i] = (Edge){a, b};
    }
    CorpusGraph graph = {job_format(job, "%s", name), graph_build(job, rooms, edges, count), 0};
    *LIST_PUSH(job, *corpus) = graph;
    return true;
}

bool corpus_read(Job *job, const char *path, Corpus *corpus)
{
    json_error_t error;
    json_t *entries = json_load_file(path, 0, &error);
    if (!entries) {
        return job_fail(job, ERROR_IMPOSSIBLE, "", "%s: %s", path, error.text);
    }
    *corpus = (Corpus){0};
    bool fine = json_array_size(entries) > 0;
    for (size_t i = 0; fine && i < json_array_size(entries); i++) {
        fine = read_graph(job, json_array_get(entries, i), corpus);
    }
    json_decref(entries);
    return fine
           || job_fail(job, ERROR_IMPOSSIBLE, "", "%s: entry %d is not {name, rooms, edges: [[a, b]]}", path,
                       corpus->count);
}

bool corpus_read_peer(Job *job, const char *path, Corpus *corpus)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        return job_fail(job, ERROR_IMPOSSIBLE, "", "%s cannot be read", path);
    }
    char name[256];
    char median[32];
    while (fscanf(file, "%255s %*s %31s", name, median) == 2) {
        for (int32_t i = 0; i < corpus->count; i++) {
            if (strcmp(corpus->at[i].name, name) == 0) {
                corpus->at[i].peer_ms = strtod(median, NULL);
            }
        }
    }
    fclose(file);
    return true;
}
