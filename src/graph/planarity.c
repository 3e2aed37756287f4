/*
 * The left-right planarity test of de Fraysseix and Rosenstiehl. A depth-first search directs every edge:
 * tree edges lead away from the root, and back edges return towards it. The graph is planar if each back edge
 * can take the left or the right of the tree so that those which would cross are on different sides.
 */
#include "graph/planarity.h"

enum { STEPS_PER_ELEMENT = 16, LEFT = -1, RIGHT = 1 };

typedef struct {
    int32_t tail, head;
    int32_t low, second_low; /* the two least heights that back edges from here on return to */
    int32_t lowest_return;   /* a back edge that returns to `low` */
    int32_t stack_floor;     /* how many conflicts were open when the test reached this edge */
    int32_t follows;         /* the edge that `side` is relative to, or NONE */
    int32_t side;
} Directed;

typedef struct {
    int32_t height;
    int32_t entry;          /* the tree edge that leads here; NONE at a root */
    int32_t next_out, ends; /* what is left of its outgoing edges in `outgoing` */
} Vertex;

/* Back edges that share a side, chained by `follows` from the highest return to the lowest. */
typedef struct {
    int32_t lowest, highest;
} Bundle;

/* Two bundles that must take different sides. */
typedef struct {
    Bundle left, right;
} Conflict;

typedef struct {
    Job *job;
    const Graph *graph;
    Vertex *vertices;
    Directed *edges;
    int32_t *outgoing; /* each vertex's edges, from where its arcs start in the graph */
    LIST(Conflict) open;
} Test;

static const Bundle no_bundle = {NONE, NONE};

static bool is_tree_edge(const Test *test, int32_t edge)
{
    return test->vertices[test->edges[edge].head].entry == edge;
}

/* Hands a finished edge's return heights to the tree edge before it. */
static void pass_lows_back(Test *test, const Directed *edge)
{
    int32_t entry = test->vertices[edge->tail].entry;
    if (entry == NONE) {
        return;
    }
    Directed *before = &test->edges[entry];
    int32_t second = min32(before->second_low, edge->second_low);
    before->second_low = edge->low == before->low ? second : min32(second, max32(before->low, edge->low));
    before->low = min32(before->low, edge->low);
}

static void direct_from(Test *test, int32_t root)
{
    test->vertices[root].height = 0;
    for (int32_t at = root;;) {
        Vertex *vertex = &test->vertices[at];
        if (vertex->next_out == vertex->ends) {
            if (at == root) {
                return;
            }
            pass_lows_back(test, &test->edges[vertex->entry]);
            at = test->edges[vertex->entry].tail;
            continue;
        }
        Arc arc = test->graph->arcs[vertex->next_out++];
        Directed *edge = &test->edges[arc.edge];
        Vertex *head = &test->vertices[arc.to];
        if (edge->tail != NONE) {
            continue;
        }
        *edge = (Directed){at, arc.to, vertex->height, vertex->height, arc.edge, 0, NONE, RIGHT};
        if (head->height == NONE) {
            head->height = vertex->height + 1;
            head->entry = arc.edge;
            at = arc.to;
        } else {
            edge->low = head->height;
            pass_lows_back(test, edge);
        }
    }
}

static void direct_edges(Test *test)
{
    const Graph *graph = test->graph;
    for (int32_t v = 0; v < graph->node_count; v++) {
        test->vertices[v] = (Vertex){NONE, NONE, graph->first[v], graph->first[v + 1]};
    }
    for (int32_t e = 0; e < graph->edge_count; e++) {
        test->edges[e].tail = NONE;
    }
    for (int32_t v = 0; v < graph->node_count; v++) {
        if (test->vertices[v].height == NONE) {
            direct_from(test, v);
        }
    }
}

/* Outermost edges have the least depth. Left edges come before right ones, and in reverse. */
static int32_t nesting_rank(const Test *test, int32_t index)
{
    const Directed *edge = &test->edges[index];
    int32_t depth = 1 + 2 * edge->low + (edge->second_low < test->vertices[edge->tail].height);
    return 2 * test->graph->node_count + edge->side * depth;
}

/* A bucket sort of all edges at once. Ties keep the order of the arcs. */
static void sort_outgoing(Test *test)
{
    const Graph *graph = test->graph;
    int32_t ranks = 4 * graph->node_count + 1;
    ArenaMark mark = job_mark(test->job);
    int32_t *bucket = job_nones(test->job, (size_t)ranks);
    int32_t *next = JOB_ARRAY(test->job, int32_t, graph->edge_count);
    for (int32_t a = 2 * graph->edge_count - 1; a >= 0; a--) {
        Arc arc = graph->arcs[a];
        if (test->edges[arc.edge].head == arc.to) {
            int32_t rank = nesting_rank(test, arc.edge);
            next[arc.edge] = bucket[rank];
            bucket[rank] = arc.edge;
        }
    }
    for (int32_t v = 0; v < graph->node_count; v++) {
        test->vertices[v].next_out = test->vertices[v].ends = graph->first[v];
    }
    for (int32_t rank = 0; rank < ranks; rank++) {
        for (int32_t e = bucket[rank]; e != NONE; e = next[e]) {
            test->outgoing[test->vertices[test->edges[e].tail].ends++] = e;
        }
    }
    job_release(test->job, mark);
}

static bool returns_above(const Test *test, Bundle bundle, int32_t height)
{
    return bundle.highest != NONE && test->edges[bundle.highest].low > height;
}

static void bundle_append(Test *test, Bundle *bundle, Bundle lower)
{
    if (lower.highest != NONE) {
        *(bundle->highest == NONE ? &bundle->highest : &test->edges[bundle->lowest].follows) = lower.highest;
        bundle->lowest = lower.lowest;
    }
}

static Conflict mirrored(Conflict conflict)
{
    return (Conflict){conflict.right, conflict.left};
}

/* Puts the returns of `edge` on one side, and those of its earlier siblings that they cross on the other. */
static bool separate_from_siblings(Test *test, const Directed *edge, const Directed *entry)
{
    Conflict merged = {no_bundle, no_bundle};
    while (test->open.count > edge->stack_floor) {
        Conflict own = test->open.at[--test->open.count];
        own = own.left.highest != NONE ? mirrored(own) : own;
        if (own.left.highest != NONE) {
            return false;
        }
        if (test->edges[own.right.lowest].low > entry->low) {
            bundle_append(test, &merged.right, own.right);
        } else {
            test->edges[own.right.lowest].follows = entry->lowest_return;
        }
    }
    for (; test->open.count > 0; test->open.count--) {
        Conflict earlier = test->open.at[test->open.count - 1];
        earlier = returns_above(test, earlier.right, edge->low) ? mirrored(earlier) : earlier;
        if (!returns_above(test, earlier.left, edge->low)) {
            break;
        }
        if (returns_above(test, earlier.right, edge->low)) {
            return false;
        }
        bundle_append(test, &merged.right, earlier.right);
        bundle_append(test, &merged.left, earlier.left);
    }
    if (merged.left.highest != NONE || merged.right.highest != NONE) {
        test->open.at[test->open.count++] = merged;
    }
    return true;
}

static int32_t bundle_low(const Test *test, Bundle bundle)
{
    return bundle.highest == NONE ? INT32_MAX : test->edges[bundle.lowest].low;
}

/* Drops the back edges that end at `vertex`. A bundle that this empties is fixed opposite to the other. */
static void bundle_trim(Test *test, Bundle *bundle, Bundle other, int32_t vertex)
{
    while (bundle->highest != NONE && test->edges[bundle->highest].head == vertex) {
        bundle->highest = test->edges[bundle->highest].follows;
    }
    if (bundle->highest == NONE && bundle->lowest != NONE) {
        test->edges[bundle->lowest].follows = other.lowest;
        test->edges[bundle->lowest].side = LEFT;
        bundle->lowest = NONE;
    }
}

/* Closes the back edges that end at the tree edge's tail. It takes the side of its highest return. */
static void retreat_over(Test *test, Directed *edge)
{
    int32_t height = test->vertices[edge->tail].height;
    for (; test->open.count > 0; test->open.count--) {
        Conflict *top = &test->open.at[test->open.count - 1];
        if (min32(bundle_low(test, top->left), bundle_low(test, top->right)) < height) {
            bundle_trim(test, &top->left, top->right, edge->tail);
            bundle_trim(test, &top->right, top->left, edge->tail);
            if (edge->low < height) {
                int32_t right = top->right.highest;
                bool left_is_higher = right == NONE || returns_above(test, top->left, test->edges[right].low);
                edge->follows = left_is_higher ? top->left.highest : right;
            }
            return;
        }
        if (top->left.lowest != NONE) {
            test->edges[top->left.lowest].side = LEFT;
        }
    }
}

/* Adds what a finished edge demands of the other edges that leave its tail. */
static bool constrain(Test *test, int32_t index)
{
    const Directed *edge = &test->edges[index];
    const Vertex *tail = &test->vertices[edge->tail];
    if (edge->low >= tail->height) {
        return true;
    }
    Directed *entry = &test->edges[tail->entry];
    if (index == test->outgoing[test->graph->first[edge->tail]]) {
        entry->lowest_return = edge->lowest_return;
        return true;
    }
    return separate_from_siblings(test, edge, entry);
}

static bool choose_sides_from(Test *test, int32_t root)
{
    for (int32_t at = root;;) {
        Vertex *vertex = &test->vertices[at];
        int32_t edge = vertex->entry;
        if (vertex->next_out < vertex->ends) {
            edge = test->outgoing[vertex->next_out++];
            test->edges[edge].stack_floor = test->open.count;
            if (is_tree_edge(test, edge)) {
                at = test->edges[edge].head;
                continue;
            }
            test->open.at[test->open.count++] = (Conflict){no_bundle, {edge, edge}};
        } else if (at == root) {
            return true;
        } else {
            retreat_over(test, &test->edges[edge]);
            at = test->edges[edge].tail;
        }
        if (!constrain(test, edge)) {
            return false;
        }
    }
}

static bool run_test(Job *job, const Graph *graph, Test *test)
{
    job_spend(job, STEPS_PER_ELEMENT * ((int64_t)graph->node_count + graph->edge_count));
    *test = (Test){job,
                   graph,
                   JOB_ARRAY(job, Vertex, graph->node_count),
                   JOB_ARRAY(job, Directed, graph->edge_count),
                   JOB_ARRAY(job, int32_t, 2 * graph->edge_count),
                   {JOB_ARRAY(job, Conflict, graph->edge_count), 0}};
    direct_edges(test);
    sort_outgoing(test);
    for (int32_t v = 0; v < graph->node_count; v++) {
        if (test->vertices[v].entry == NONE && !choose_sides_from(test, v)) {
            return false;
        }
    }
    return true;
}

static void make_sides_absolute(Test *test)
{
    int32_t *chain = JOB_ARRAY(test->job, int32_t, test->graph->edge_count);
    for (int32_t e = 0; e < test->graph->edge_count; e++) {
        int32_t length = 0;
        for (int32_t link = e; test->edges[link].follows != NONE; link = test->edges[link].follows) {
            chain[length++] = link;
        }
        while (length > 0) {
            Directed *edge = &test->edges[chain[--length]];
            edge->side *= test->edges[edge->follows].side;
            edge->follows = NONE;
        }
    }
}

/* The back edges that return beside a tree edge, as two chains in clockwise order. */
typedef struct {
    int32_t *left, *right; /* by tree edge: the first of each chain */
    int32_t *next;         /* by back edge */
} Returns;

static void collect_returns_from(Test *test, int32_t root, Returns *returns)
{
    for (int32_t at = root;;) {
        Vertex *vertex = &test->vertices[at];
        if (vertex->next_out == vertex->ends) {
            if (at == root) {
                return;
            }
            at = test->edges[vertex->entry].tail;
            continue;
        }
        int32_t index = test->outgoing[vertex->next_out++];
        const Directed *edge = &test->edges[index];
        if (is_tree_edge(test, index)) {
            at = edge->head;
            continue;
        }
        int32_t branch = test->outgoing[test->vertices[edge->head].next_out - 1];
        int32_t *first = edge->side == LEFT ? &returns->left[branch] : &returns->right[branch];
        returns->next[index] = *first;
        *first = index;
    }
}

static Arc *put_returns(const Test *test, Arc *arc, int32_t first, const int32_t *next)
{
    for (int32_t e = first; e != NONE; e = next[e]) {
        *arc++ = (Arc){test->edges[e].tail, e};
    }
    return arc;
}

static void write_rotations(Test *test, Graph *graph)
{
    size_t edge_count = (size_t)graph->edge_count;
    Returns returns = {job_nones(test->job, edge_count), job_nones(test->job, edge_count),
                       job_nones(test->job, edge_count)};
    for (int32_t v = 0; v < graph->node_count; v++) {
        if (test->vertices[v].entry == NONE) {
            collect_returns_from(test, v, &returns);
        }
    }
    for (int32_t v = 0; v < graph->node_count; v++) {
        const Vertex *vertex = &test->vertices[v];
        Arc *arc = &graph->arcs[graph->first[v]];
        if (vertex->entry != NONE) {
            *arc++ = (Arc){test->edges[vertex->entry].tail, vertex->entry};
        }
        for (int32_t i = graph->first[v]; i < vertex->ends; i++) {
            int32_t edge = test->outgoing[i];
            arc = put_returns(test, arc, returns.left[edge], returns.next);
            *arc++ = (Arc){test->edges[edge].head, edge};
            arc = put_returns(test, arc, returns.right[edge], returns.next);
        }
    }
}

bool planar_test(Job *job, const Graph *graph)
{
    ArenaMark mark = job_mark(job);
    Test test;
    bool planar = run_test(job, graph, &test);
    job_release(job, mark);
    return planar;
}

bool planar_embed(Job *job, Graph *graph)
{
    ArenaMark mark = job_mark(job);
    Test test;
    bool planar = run_test(job, graph, &test);
    if (planar) {
        job_spend(job, STEPS_PER_ELEMENT * (int64_t)graph->edge_count);
        make_sides_absolute(&test);
        sort_outgoing(&test);
        write_rotations(&test, graph);
    }
    job_release(job, mark);
    return planar;
}
