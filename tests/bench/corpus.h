/* The graphs that the graph benchmark lays out. All memory is the job's. */
#ifndef BENCH_CORPUS_H
#define BENCH_CORPUS_H

#include "graph/graph.h"

typedef struct {
    const char *name;
    Graph graph;
    double peer_ms; /* 0 where the peer has no time */
} CorpusGraph;

typedef LIST(CorpusGraph) Corpus;

/* Random level graphs of 20 and 40 rooms, with up to 5 loops. */
Corpus corpus_invent(Job *job);

/* Reads `[{name, rooms, edges: [[a, b]]}]`. False with the job's error set. */
bool corpus_read(Job *job, const char *path, Corpus *corpus);

/* Reads lines of a name, the runs solved and a median in milliseconds. False with the job's error set. */
bool corpus_read_peer(Job *job, const char *path, Corpus *corpus);

#endif
