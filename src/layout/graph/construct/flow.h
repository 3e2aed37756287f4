/* Minimum-cost flow by successive shortest paths. The flow settles bends; its prices settle coordinates. */
#ifndef LAYOUT_GRAPH_CONSTRUCT_FLOW_H
#define LAYOUT_GRAPH_CONSTRUCT_FLOW_H

#include "base/job.h"

enum { FLOW_UNLIMITED = 1 << 30 };

/* Pipes come in pairs: pipe p ^ 1 takes back what pipe p has carried. */
typedef struct {
    int32_t to, next, spare, cost;
} Pipe;

/* For every pipe with capacity to spare, cost + price[from] - price[to] is never below 0. */
typedef struct {
    Job *job;
    int32_t node_count, pipe_count;
    int32_t *excess; /* what a node has to send or, below 0, to receive */
    int32_t *price;
    int32_t *first;
    Pipe *pipes;
} Network;

Network network_new(Job *job, int32_t node_count, int32_t most_pipes);

int32_t network_add_pipe(Network *network, int32_t from, int32_t to, int32_t capacity, int32_t cost);

void network_send(Network *network, int32_t pipe, int32_t amount);

static inline int32_t network_carried(const Network *network, int32_t pipe)
{
    return network->pipes[pipe ^ 1].spare;
}

/* Sends every excess, but leaves one whose way is not found among the nearest `reach` nodes. */
void network_balance(Network *network, int32_t reach);

#endif
