#include "graphs/kinds.h"

#include "graph/planarity.h"
#include "service/service.h"
#include "support/graphs.h"

#include <jansson.h>

static Graph level(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    return random_level_graph(job, test_rng(seed), rooms, loops);
}

/* A tree with further links between any two rooms, however far apart, as long as none has to cross. */
static Graph tangled(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    Rng *rng = test_rng(seed);
    Graph graph = random_level_graph(job, rng, rooms, 0);
    while (graph.edge_count < rooms - 1 + loops) {
        ArenaMark mark = job_mark(job);
        Graph larger = with_random_edges(job, rng, &graph, 1);
        if (planar_test(job, &larger)) {
            graph = larger;
        } else {
            job_release(job, mark);
        }
    }
    return graph;
}

/* The links of a floor of another layout, with no trace of where its rooms were. */
static Graph links_of_floor(Job *job, const char *layout, int32_t seed, int32_t rooms, int32_t loops)
{
    const char *body =
        job_format(job, "{\"version\":2,\"layout\":\"%s\",\"seed\":%d,\"rooms\":%d,\"loops\":%d}", layout,
                   seed, rooms, loops);
    Job serving = {0};
    Reply reply = service_call(
        &serving, &(Request){.operation = OPERATION_DUNGEON, .body = body, .body_length = strlen(body)});
    json_t *floor = json_loadb(reply.body, reply.length, 0, NULL);
    const json_t *links = json_object_get(floor, "links");
    EdgeList edges = {0};
    for (size_t i = 0; i < json_array_size(links); i++) {
        const json_t *link = json_array_get(links, i);
        *LIST_PUSH(job, edges) = (Edge){(int32_t)json_integer_value(json_object_get(link, "from")),
                                        (int32_t)json_integer_value(json_object_get(link, "to"))};
    }
    json_decref(floor);
    reply_free(&reply);
    job_free(&serving);
    return shuffled_graph(job, test_rng(seed), rooms, edges.at, edges.count);
}

static Graph grown(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    return links_of_floor(job, "grow", seed, rooms, loops);
}

static Graph tunnelled(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    return links_of_floor(job, "corridors", seed, rooms, loops);
}

static Graph tree_by(int32_t (*parent_of)(Rng *rng, int32_t room), Job *job, int32_t seed, int32_t rooms)
{
    Rng *rng = test_rng(seed);
    Edge *edges = JOB_ARRAY(job, Edge, rooms);
    for (int32_t room = 1; room < rooms; room++) {
        edges[room - 1] = (Edge){parent_of(rng, room), room};
    }
    return shuffled_graph(job, rng, rooms, edges, rooms - 1);
}

static int32_t recent_room(Rng *rng, int32_t room)
{
    return rng_between(rng, max32(room - 3, 0), room - 1);
}

static int32_t any_room(Rng *rng, int32_t room)
{
    return rng_below(rng, room);
}

static int32_t first_unfilled_room(Rng *rng, int32_t room)
{
    (void)rng;
    return (room - 1) / 3;
}

static Graph deep(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    (void)loops;
    return tree_by(recent_room, job, seed, rooms);
}

static Graph bushy(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    (void)loops;
    return tree_by(any_room, job, seed, rooms);
}

static Graph ternary(Job *job, int32_t seed, int32_t rooms, int32_t loops)
{
    (void)loops;
    return tree_by(first_unfilled_room, job, seed, rooms);
}

const GraphKind graph_kinds[GRAPH_KINDS] = {
    {"tangled", tangled}, {"level", level}, {"grow", grown},      {"corridors", tunnelled},
    {"deep", deep},       {"bushy", bushy}, {"ternary", ternary},
};
