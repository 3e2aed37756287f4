#include "layout/graph/construct/flow.h"

#include "base/heap.h"

/* Dijkstra's search. Most pipes cost nothing beyond the prices, and their ends skip the heap. */
typedef struct {
    int32_t *distance; /* NONE for a node that is not settled */
    int32_t *arrival;  /* the pipe into a settled node */
    IntList settled;
    Heap pipes;
    int32_t radius;
} Paths;

Network network_new(Job *job, int32_t node_count, int32_t most_pipes)
{
    job_spend(job, node_count + 2 * (int64_t)most_pipes);
    return (Network){job,
                     node_count,
                     0,
                     JOB_ZEROED(job, int32_t, node_count),
                     JOB_ZEROED(job, int32_t, node_count),
                     job_nones(job, (size_t)node_count),
                     JOB_ARRAY(job, Pipe, 2 * most_pipes)};
}

int32_t network_add_pipe(Network *network, int32_t from, int32_t to, int32_t capacity, int32_t cost)
{
    int32_t pipe = network->pipe_count;
    network->pipe_count += 2;
    network->pipes[pipe] = (Pipe){to, network->first[from], capacity, cost};
    network->first[from] = pipe;
    network->pipes[pipe + 1] = (Pipe){from, network->first[to], 0, -cost};
    network->first[to] = pipe + 1;
    return pipe;
}

static int32_t pipe_start(const Network *network, int32_t pipe)
{
    return network->pipes[pipe ^ 1].to;
}

void network_send(Network *network, int32_t pipe, int32_t amount)
{
    network->pipes[pipe].spare -= amount;
    network->pipes[pipe ^ 1].spare += amount;
    network->excess[pipe_start(network, pipe)] -= amount;
    network->excess[network->pipes[pipe].to] += amount;
}

static int32_t distance_through(const Network *network, const Paths *paths, int32_t from, const Pipe *pipe)
{
    return paths->distance[from] + pipe->cost + network->price[from] - network->price[pipe->to];
}

/* True if the node wants flow. */
static bool settle(const Network *network, Paths *paths, int32_t node, int32_t pipe)
{
    paths->distance[node] = paths->radius;
    paths->arrival[node] = pipe;
    paths->settled.at[paths->settled.count++] = node;
    return network->excess[node] < 0;
}

static bool expand(const Network *network, Paths *paths, int32_t node)
{
    bool found = false;
    int32_t steps = 2;
    for (int32_t p = network->first[node]; p != NONE && !found; p = network->pipes[p].next, steps++) {
        const Pipe *pipe = &network->pipes[p];
        if (pipe->spare > 0 && paths->distance[pipe->to] == NONE) {
            int32_t distance = distance_through(network, paths, node, pipe);
            if (distance == paths->radius) {
                found = settle(network, paths, pipe->to, p);
            } else {
                heap_push(&paths->pipes, distance, p);
                steps += 2;
            }
        }
    }
    job_spend(network->job, steps);
    return found;
}

/* True if the last node that it settled wants flow. */
static bool find_path(const Network *network, Paths *paths, int32_t source, int32_t reach)
{
    paths->settled.count = paths->pipes.count = paths->radius = 0;
    bool found = settle(network, paths, source, NONE);
    for (int32_t expanded = 0; !found && expanded < reach;) {
        if (expanded < paths->settled.count) {
            found = expand(network, paths, paths->settled.at[expanded++]);
        } else if (paths->pipes.count == 0) {
            break;
        } else {
            int32_t p = heap_pop(&paths->pipes);
            const Pipe *pipe = &network->pipes[p];
            job_spend(network->job, 8);
            if (paths->distance[pipe->to] == NONE) {
                paths->radius = distance_through(network, paths, pipe_start(network, p), pipe);
                found = settle(network, paths, pipe->to, p);
            }
        }
    }
    return found;
}

static void send_along_path(Network *network, const Paths *paths, int32_t source)
{
    int32_t sink = paths->settled.at[paths->settled.count - 1];
    int32_t amount = min32(network->excess[source], -network->excess[sink]);
    for (int32_t p = paths->arrival[sink]; p != NONE; p = paths->arrival[pipe_start(network, p)]) {
        amount = min32(amount, network->pipes[p].spare);
    }
    for (int32_t p = paths->arrival[sink]; p != NONE; p = paths->arrival[pipe_start(network, p)]) {
        network_send(network, p, amount);
    }
}

void network_balance(Network *network, int32_t reach)
{
    Job *job = network->job;
    ArenaMark mark = job_mark(job);
    Paths paths = {job_nones(job, (size_t)network->node_count),
                   JOB_ARRAY(job, int32_t, network->node_count),
                   {JOB_ARRAY(job, int32_t, network->node_count), 0},
                   heap_new(job, network->pipe_count),
                   0};
    for (int32_t source = 0; source < network->node_count; source++) {
        for (bool found = true; found && network->excess[source] > 0;) {
            found = find_path(network, &paths, source, reach);
            if (found) {
                send_along_path(network, &paths, source);
            }
            for (int32_t i = 0; i < paths.settled.count; i++) {
                int32_t node = paths.settled.at[i];
                network->price[node] += paths.distance[node] - paths.radius;
                paths.distance[node] = NONE;
            }
        }
    }
    job_release(job, mark);
}
