/*
 * Dropping every edge that the crossing can do without takes a test for each edge of its paths, and they may
 * be thousands long. So the paths are found first, as in Dirac and Schuster's proof of Kuratowski's theorem:
 *
 * 1. Grow the graph ear by ear, up to the first ear that cannot be drawn.
 * 2. Take a ring through both ends of that ear, so tight that only rungs from one half to the other lie in
 * it.
 * 3. Span the rest with trees. The ear, one rung and one piece outside the ring now cross, so that only a
 * handful of further edges is needed, and bisection finds each.
 */
#include "graph/kuratowski.h"

#include "base/sets.h"
#include "graph/planarity.h"

typedef enum { ANTICLOCKWISE = -1, CLOCKWISE = 1 } Turn;

/* The nodes that depth-first searches have seen. */
typedef struct {
    Arc *parent;
    int32_t *cursor, *arcs_left; /* arcs_left is NONE until the node is seen */
    IntList order;
} Walk;

typedef struct {
    int32_t top, bottom;
} Ear;

static Walk walk_new(Job *job, const Graph *graph)
{
    job_spend(job, 4 * ((int64_t)graph->node_count + graph->edge_count));
    return (Walk){JOB_ARRAY(job, Arc, graph->node_count),
                  JOB_ARRAY(job, int32_t, graph->node_count),
                  job_nones(job, (size_t)graph->node_count),
                  {JOB_ARRAY(job, int32_t, graph->node_count), 0}};
}

static void walk_enter(Walk *walk, const Graph *graph, int32_t node, Arc back)
{
    int32_t degree = graph_degree(graph, node);
    int32_t cursor = 0;
    while (cursor < degree && graph->arcs[graph->first[node] + cursor].to != back.to) {
        cursor++;
    }
    walk->parent[node] = back;
    walk->cursor[node] = cursor;
    walk->arcs_left[node] = degree;
    walk->order.at[walk->order.count++] = node;
}

/* Tries each node's arcs in turn from the one that it came by; those of `start` from the one to `beside`. */
static void walk_from(Walk *walk, const Graph *graph, int32_t start, int32_t beside, Turn turn)
{
    walk_enter(walk, graph, start, (Arc){beside, NONE});
    for (int32_t at = start; at != start || walk->arcs_left[at] > 0;) {
        if (walk->arcs_left[at] == 0) {
            at = walk->parent[at].to;
            continue;
        }
        int32_t degree = graph_degree(graph, at);
        walk->arcs_left[at]--;
        walk->cursor[at] = (walk->cursor[at] + degree + turn) % degree;
        Arc arc = graph->arcs[graph->first[at] + walk->cursor[at]];
        if (walk->arcs_left[arc.to] == NONE) {
            walk_enter(walk, graph, arc.to, (Arc){at, arc.edge});
            at = arc.to;
        }
    }
}

static Graph subgraph(Job *job, const Graph *graph, const int32_t *chosen, int32_t count)
{
    Edge *edges = JOB_ARRAY(job, Edge, count);
    for (int32_t i = 0; i < count; i++) {
        edges[i] = graph->edges[chosen[i]];
    }
    return graph_build(job, graph->node_count, edges, count);
}

static bool is_planar(Job *job, const Graph *graph, const int32_t *chosen, int32_t count)
{
    ArenaMark mark = job_mark(job);
    Graph part = subgraph(job, graph, chosen, count);
    bool planar = planar_test(job, &part);
    job_release(job, mark);
    return planar;
}

/* The least count of edges that is not planar, given that `planar` of them are and all of them are not. */
static int32_t first_crossing(Job *job, const Graph *graph, IntList edges, int32_t planar)
{
    int32_t crossing = edges.count;
    while (crossing - planar > 1) {
        int32_t middle = planar + (crossing - planar) / 2;
        *(is_planar(job, graph, edges.at, middle) ? &planar : &crossing) = middle;
    }
    return crossing;
}

/* The search forest, and then the back edges by their upper ends. Each of those adds an ear. */
static IntList edges_by_ear(Job *job, const Graph *graph, const Walk *forest, Ear *ears)
{
    IntList edges = {JOB_ARRAY(job, int32_t, graph->edge_count), 0};
    bool *listed = JOB_ZEROED(job, bool, graph->edge_count);
    bool *on_ear = JOB_ZEROED(job, bool, graph->node_count);
    for (int32_t node = 0; node < graph->node_count; node++) {
        if (forest->parent[node].edge != NONE) {
            listed[forest->parent[node].edge] = true;
            edges.at[edges.count++] = forest->parent[node].edge;
        }
    }
    for (int32_t i = 0; i < graph->node_count; i++) {
        int32_t top = forest->order.at[i];
        on_ear[top] = true;
        for (int32_t a = graph->first[top]; a < graph->first[top + 1]; a++) {
            Arc arc = graph->arcs[a];
            if (!listed[arc.edge]) {
                for (; !on_ear[arc.to]; arc.to = forest->parent[arc.to].to) {
                    on_ear[arc.to] = true;
                }
                listed[arc.edge] = true;
                edges.at[edges.count++] = arc.edge;
                ears[arc.edge] = (Ear){top, arc.to};
            }
        }
    }
    return edges;
}

/* The path between the ear's ends that keeps closest to one side of `path` without touching it. */
static const Arc *path_alongside(Job *job, const Graph *drawing, Ear ear, const Arc *path, Turn turn)
{
    Walk walk = walk_new(job, drawing);
    int32_t beside = NONE;
    for (int32_t node = path[ear.bottom].to; node != ear.top; node = path[node].to) {
        walk.arcs_left[node] = 0;
        beside = node;
    }
    walk_from(&walk, drawing, ear.top, beside, turn);
    return walk.parent;
}

/* Lists the edges again: the ring, trees for the rest, and from `*base` on those that close cycles. */
static IntList edges_around_ring(Job *job, const Graph *graph, IntList edges, Ear ear, const Arc *tree_path,
                                 int32_t *base)
{
    Graph drawing = subgraph(job, graph, edges.at, edges.count - 1);
    planar_embed(job, &drawing);
    const Arc *halves[2] = {path_alongside(job, &drawing, ear, tree_path, CLOCKWISE)};
    halves[1] = path_alongside(job, &drawing, ear, halves[0], ANTICLOCKWISE);

    IntList sorted = {JOB_ARRAY(job, int32_t, edges.count), 0};
    bool *listed = JOB_ZEROED(job, bool, edges.count);
    bool *on_ring = JOB_ZEROED(job, bool, graph->node_count);
    int32_t *sets = job_nones(job, (size_t)graph->node_count);
    on_ring[ear.top] = true;
    for (int32_t half = 0; half < 2; half++) {
        for (int32_t node = ear.bottom; node != ear.top; node = halves[half][node].to) {
            on_ring[node] = listed[halves[half][node].edge] = true;
            set_join(sets, node, ear.top);
            sorted.at[sorted.count++] = edges.at[halves[half][node].edge];
        }
    }
    enum { AWAY_FROM_RING, ONTO_RING, CLOSING };
    for (int32_t pass = AWAY_FROM_RING; pass <= CLOSING; pass++) {
        *base = sorted.count;
        for (int32_t i = 0; i < edges.count; i++) {
            Edge edge = graph->edges[edges.at[i]];
            bool due = pass != AWAY_FROM_RING || !(on_ring[edge.from] || on_ring[edge.to]);
            if (!listed[i] && due && (set_join(sets, edge.from, edge.to) || pass == CLOSING)) {
                listed[i] = true;
                sorted.at[sorted.count++] = edges.at[i];
            }
        }
    }
    return sorted;
}

static void swap_edges(IntList edges, int32_t a, int32_t b)
{
    int32_t edge = edges.at[a];
    edges.at[a] = edges.at[b];
    edges.at[b] = edge;
}

/* The first `base` edges, and of the others only those that the crossing needs. */
static IntList needed_edges(Job *job, const Graph *graph, IntList edges, int32_t base)
{
    for (; is_planar(job, graph, edges.at, base); base++) {
        edges.count = first_crossing(job, graph, edges, base);
        swap_edges(edges, base, edges.count - 1);
    }
    return (IntList){edges.at, base};
}

/* A subgraph that shrinks. */
typedef struct {
    const Graph *graph;
    bool *kept;
    int32_t *degree;
} Remnant;

static void remnant_change(Remnant *remnant, int32_t edge, bool kept)
{
    remnant->kept[edge] = kept;
    remnant->degree[remnant->graph->edges[edge].from] += kept ? 1 : -1;
    remnant->degree[remnant->graph->edges[edge].to] += kept ? 1 : -1;
}

static void prune_dead_end(Remnant *remnant, int32_t node)
{
    while (remnant->degree[node] == 1) {
        const Arc *arc = &remnant->graph->arcs[remnant->graph->first[node]];
        while (!remnant->kept[arc->edge]) {
            arc++;
        }
        remnant_change(remnant, arc->edge, false);
        node = arc->to;
    }
}

static bool remnant_is_planar(Job *job, const Remnant *remnant, IntList edges)
{
    ArenaMark mark = job_mark(job);
    IntList kept = {JOB_ARRAY(job, int32_t, edges.count), 0};
    for (int32_t i = 0; i < edges.count; i++) {
        if (remnant->kept[edges.at[i]]) {
            kept.at[kept.count++] = edges.at[i];
        }
    }
    bool planar = is_planar(job, remnant->graph, kept.at, kept.count);
    job_release(job, mark);
    return planar;
}

/* With few cycles there are few paths between forks, and each is tested at its ends alone. */
static Kuratowski drop_spare_paths(Job *job, const Graph *graph, IntList edges)
{
    Remnant remnant = {graph, JOB_ZEROED(job, bool, graph->edge_count),
                       JOB_ZEROED(job, int32_t, graph->node_count)};
    for (int32_t i = 0; i < edges.count; i++) {
        remnant_change(&remnant, edges.at[i], true);
    }
    for (int32_t node = 0; node < graph->node_count; node++) {
        prune_dead_end(&remnant, node);
    }
    for (int32_t i = 0; i < edges.count; i++) {
        Edge edge = graph->edges[edges.at[i]];
        if (remnant.kept[edges.at[i]] && max32(remnant.degree[edge.from], remnant.degree[edge.to]) > 2) {
            remnant_change(&remnant, edges.at[i], false);
            if (remnant_is_planar(job, &remnant, edges)) {
                remnant_change(&remnant, edges.at[i], true);
            }
            prune_dead_end(&remnant, edge.from);
            prune_dead_end(&remnant, edge.to);
        }
    }
    Kuratowski found = {.on_path = remnant.kept};
    for (int32_t node = 0; node < graph->node_count; node++) {
        if (remnant.degree[node] > 2) {
            *LIST_PUSH(job, found.branches) = node;
        }
    }
    return found;
}

Kuratowski kuratowski_find(Job *job, const Graph *graph)
{
    Walk forest = walk_new(job, graph);
    for (int32_t node = 0; node < graph->node_count; node++) {
        if (forest.arcs_left[node] == NONE) {
            walk_from(&forest, graph, node, NONE, CLOCKWISE);
        }
    }
    Ear *ears = JOB_ARRAY(job, Ear, graph->edge_count);
    IntList edges = edges_by_ear(job, graph, &forest, ears);
    edges.count = first_crossing(job, graph, edges, 0);

    int32_t base = 0;
    edges = edges_around_ring(job, graph, edges, ears[edges.at[edges.count - 1]], forest.parent, &base);
    return drop_spare_paths(job, graph, needed_edges(job, graph, edges, base));
}
