/*
 * Angles and turns as a flow of right angles. Each room gives four to the faces around it, a turn passes one
 * from a face to its neighbour, and each face takes as many as a closed outline needs.
 */
#include "layout/graph/construct/construct.h"
#include "layout/graph/construct/flow.h"

enum { TURN_COST = 30, ANGLE_NOISE = 5, PREFAB_DRAWS = 4 };

/* What each further right angle in a corner costs. The first is cheapest, so that doors spread out. */
static const int32_t angle_costs[SIDE_COUNT] = {0, 20, 25, 30};

/* Two like branches should leave a room in opposite directions, or they crowd each other. */
static bool lies_between_twins(const GraphConstraints *constraints, const Embedding *embedding, int32_t dart)
{
    const Blocks *blocks = &constraints->blocks;
    int32_t room = dart_origin(constraints->graph, dart);
    int32_t a = blocks->of_edge[dart / 2];
    int32_t b = blocks->of_edge[embedding->clockwise[dart] / 2];
    return a != b && blocks->top[a] == room && blocks->top[b] == room
           && 2 * min32(blocks->weight[a], blocks->weight[b]) > max32(blocks->weight[a], blocks->weight[b]);
}

static void solve_angles(const GraphConstraints *constraints, Sketch *sketch)
{
    const Embedding *embedding = &sketch->embedding;
    int32_t darts = 2 * constraints->graph->edge_count;
    ArenaMark mark = job_mark(constraints->job);
    /* Faces keep their numbers as nodes, and the rooms follow. */
    Network network =
        network_new(constraints->job, darts + constraints->graph->node_count, darts * (SIDE_COUNT + 1));
    int32_t *turn_pipes = JOB_ARRAY(constraints->job, int32_t, darts);
    for (int32_t dart = 0; dart < darts; dart++) {
        int32_t room = darts + dart_origin(constraints->graph, dart);
        int32_t face = embedding->face[dart];
        int32_t extra = lies_between_twins(constraints, embedding, dart)
                            ? 0
                            : 1 + rng_below(constraints->rng, 2 * ANGLE_NOISE);
        turn_pipes[dart] =
            network_add_pipe(&network, embedding->face[dart ^ 1], face, FLOW_UNLIMITED, TURN_COST);
        for (int32_t i = 0; i < SIDE_COUNT; i++) {
            network_add_pipe(&network, room, embedding->face[embedding->clockwise[dart]], 1,
                             angle_costs[i] + extra);
        }
        network.excess[room] = SIDE_COUNT;
        network.excess[face] = -2 * embedding->face_size[face] + (face == sketch->outer_face ? -4 : 4);
    }
    network_balance(&network, INT32_MAX);
    for (int32_t dart = 0; dart < darts; dart++) {
        sketch->turns[dart] =
            network_carried(&network, turn_pipes[dart]) - network_carried(&network, turn_pipes[dart ^ 1]);
        for (int32_t i = 1; i <= SIDE_COUNT; i++) {
            sketch->angles[dart] += network_carried(&network, turn_pipes[dart] + 2 * i);
        }
    }
    job_release(constraints->job, mark);
}

/*
 * The darts of one room, clockwise, and the ports that they get. Sides and ports are counted on past a full
 * turn, from one turn back, so that both only ever grow.
 */
typedef struct {
    int32_t count;
    int32_t *darts, *wanted_sides, *ports;
} Fan;

static int32_t side_of_port(const Ports *ports, int32_t port)
{
    return port / ports_count(ports) * SIDE_COUNT + (int32_t)ports->at[port % ports_count(ports)].side;
}

static int32_t first_port_from(const Ports *ports, int32_t side)
{
    return side / SIDE_COUNT * ports_count(ports) + ports->first[side % SIDE_COUNT];
}

/* Gives the first dart this port, and each other the next one that suits it. Returns the sides missed by. */
static int32_t deal_ports(Fan *fan, const Ports *ports, int32_t start)
{
    int32_t missed = 0;
    for (int32_t i = 0; i < fan->count; i++) {
        int32_t suiting =
            i ? max32(fan->ports[i - 1] + 1, first_port_from(ports, fan->wanted_sides[i])) : start;
        fan->ports[i] = min32(suiting, start + ports_count(ports) - (fan->count - i));
        missed += abs(side_of_port(ports, fan->ports[i]) - fan->wanted_sides[i]);
    }
    return missed;
}

/* Draws prefabs until one has doors where they are wanted, and settles for the nearest miss. */
static const Prefab *fit_prefab(const GraphConstraints *constraints, int32_t room, Fan *fan)
{
    const Prefab *best = NULL;
    int32_t best_start = 0;
    int32_t least_missed = INT32_MAX;
    for (int32_t draw = 0; draw < PREFAB_DRAWS && least_missed > 0; draw++) {
        const Prefab *prefab = pool_draw(&constraints->pools[room], constraints->rng);
        int32_t count = ports_count(&prefab->spaced);
        int32_t natural = first_port_from(&prefab->spaced, fan->wanted_sides[0]);
        for (int32_t i = 0; i <= count && least_missed > 0; i++) {
            int32_t start = natural + (i % 2 ? -(i + 1) / 2 : i / 2);
            int32_t missed = deal_ports(fan, &prefab->spaced, start);
            job_spend(constraints->job, 6 * (int64_t)fan->count);
            if (!best || missed < least_missed) {
                best = prefab;
                best_start = start;
                least_missed = missed;
            }
        }
    }
    deal_ports(fan, &best->spaced, best_start);
    return best;
}

/* Moves the doors of each side apart evenly, in their order. */
static void spread_ports(Sketch *sketch, const Fan *fan, const Ports *ports)
{
    int32_t on_side[SIDE_COUNT] = {0};
    int32_t taken[SIDE_COUNT] = {0};
    int32_t lowest = 0;
    for (int32_t i = 0; i < fan->count; i++) {
        on_side[side_of_port(ports, fan->ports[i]) % SIDE_COUNT]++;
        lowest = fan->ports[i] % ports_count(ports) < fan->ports[lowest] % ports_count(ports) ? i : lowest;
    }
    for (int32_t step = 0; step < fan->count; step++) {
        int32_t i = (lowest + step) % fan->count;
        Side side = (Side)(side_of_port(ports, fan->ports[i]) % SIDE_COUNT);
        int32_t offset = (2 * taken[side]++ + 1) * ports_on_side(ports, side) / (2 * on_side[side]);
        sketch->ports[fan->darts[i]] = &ports->at[ports->first[side] + offset];
    }
}

/*
 * Where a door is not on the side that was wanted, its link turns to make up for it. A bridge away from the
 * root need not: all that hangs on it can turn instead.
 */
static void make_up_for_misses(const GraphConstraints *constraints, Sketch *sketch, const Fan *fan,
                               const Ports *ports)
{
    for (int32_t i = 0; i < fan->count; i++) {
        int32_t dart = fan->darts[i];
        int32_t block = constraints->blocks.of_edge[dart / 2];
        int32_t miss = side_of_port(ports, fan->ports[i]) - fan->wanted_sides[i];
        sketch->angles[dart] -= miss;
        sketch->angles[fan->darts[(i + fan->count - 1) % fan->count]] += miss;
        if (constraints->blocks.has_loops[block]
            || constraints->blocks.top[block] != dart_origin(constraints->graph, dart)) {
            sketch->turns[dart] -= miss;
            sketch->turns[dart ^ 1] += miss;
        }
    }
}

static void choose_ports(const GraphConstraints *constraints, Sketch *sketch, int32_t room, Fan *fan)
{
    const Graph *graph = constraints->graph;
    int32_t edge = constraints->blocks.from_root.parent[room].edge;
    int32_t dart = dart_leaving(graph, room, edge == NONE ? graph->arcs[graph->first[room]].edge : edge);
    Side side = edge == NONE ? (Side)rng_below(constraints->rng, SIDE_COUNT)
                             : side_turned(sketch->ports[dart ^ 1]->side, sketch->turns[dart ^ 1] + 2);
    fan->count = graph_degree(graph, room);
    for (int32_t i = 0, wanted = SIDE_COUNT + (int32_t)side; i < fan->count; i++) {
        fan->darts[i] = dart;
        fan->wanted_sides[i] = wanted;
        wanted += sketch->angles[dart];
        dart = sketch->embedding.clockwise[dart];
    }
    sketch->prefabs[room] = fit_prefab(constraints, room, fan);
    spread_ports(sketch, fan, &sketch->prefabs[room]->spaced);
    make_up_for_misses(constraints, sketch, fan, &sketch->prefabs[room]->spaced);
}

Sketch sketch_graph(const GraphConstraints *constraints, Embedding embedding)
{
    Job *job = constraints->job;
    const Graph *graph = constraints->graph;
    int32_t darts = 2 * graph->edge_count;
    Sketch sketch = {.embedding = embedding};
    sketch.outer_face = embedding_join(job, constraints->rng, graph, &constraints->blocks, &sketch.embedding);
    sketch.prefabs = JOB_ARRAY(job, const Prefab *, graph->node_count);
    sketch.ports = JOB_ARRAY(job, const Port *, darts);
    sketch.angles = JOB_ZEROED(job, int32_t, darts);
    sketch.turns = JOB_ARRAY(job, int32_t, darts);
    solve_angles(constraints, &sketch);

    Fan fan = {0, JOB_ARRAY(job, int32_t, graph->node_count), JOB_ARRAY(job, int32_t, graph->node_count),
               JOB_ARRAY(job, int32_t, graph->node_count)};
    for (int32_t i = 0; i < graph->node_count; i++) {
        choose_ports(constraints, &sketch, constraints->blocks.from_root.order.at[i], &fan);
    }
    return sketch;
}
