/* Which method draws a graph: the search where that is quick, and otherwise the construction. */
#include "layout/graph/method.h"
#include "layout/graph/anneal/anneal.h"
#include "layout/graph/construct/construct.h"
#include "layout/graph/max_length.h"
#include "layout/graph/search/search.h"

enum { EXTRA_MOVES = 100, MOVES_PER_ROOM = 6 };

enum { MOST_SAMPLES = 4, SAMPLED_ROOMS = 4000 };

/* A small graph whose links came out far too long is drawn again. */
enum { MOST_REDRAWS = 2, REDRAWN_ROOMS = 96, FAR_TOO_LONG = 2 };

/* The effort that max_length is worth, in visits to a room. */
enum { BOUND_VISITS = 25000, BOUND_VISITS_PER_ROOM = 40, CONSTRUCTION_VISITS_PER_ROOM = 4 };

static int32_t longest_link(const GraphConstraints *constraints, const Floorplan *floorplan)
{
    int32_t longest = 0;
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        longest = max32(longest, route_length(&floorplan->routes[edge]));
    }
    return longest;
}

static int64_t squared_lengths(const GraphConstraints *constraints, const Floorplan *floorplan)
{
    int64_t sum = 0;
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        int64_t length = route_length(&floorplan->routes[edge]);
        sum += length * length;
    }
    return sum;
}

static Floorplan shorter_floorplan(const GraphConstraints *constraints, Floorplan a, Floorplan b)
{
    return squared_lengths(constraints, &b) < squared_lengths(constraints, &a) ? b : a;
}

/* Constructions differ most in which rooms a loop shuts in, and annealing can seldom mend that. */
static Floorplan best_construction(const GraphConstraints *constraints, int32_t *visits)
{
    int32_t rooms = constraints->graph->node_count;
    int32_t samples = max32(min32(SAMPLED_ROOMS / rooms, MOST_SAMPLES), 1);
    Floorplan best = construct_floorplan(constraints);
    for (int32_t i = 1; i < samples; i++) {
        best = shorter_floorplan(constraints, best, construct_floorplan(constraints));
    }
    *visits -= samples * CONSTRUCTION_VISITS_PER_ROOM * rooms;
    return best;
}

static void add_excesses(const GraphConstraints *constraints, const Floorplan *floorplan, int32_t *excesses)
{
    for (int32_t edge = 0; edge < constraints->graph->edge_count; edge++) {
        excesses[edge] += max32(route_length(&floorplan->routes[edge]) - constraints->max_length, 0);
    }
}

/* Always makes a floorplan, and returns whether it keeps max_length. A later round searches for longer. */
static bool lay_out_round(const GraphConstraints *constraints, int32_t round, int32_t *visits,
                          Floorplan *floorplan)
{
    int32_t moves = round * (EXTRA_MOVES + MOVES_PER_ROOM * constraints->graph->node_count);
    *visits -= moves / 2;
    if (!search_floorplan(constraints, moves, floorplan)) {
        *floorplan = best_construction(constraints, visits);
    } else if (longest_link(constraints, floorplan) <= short_length(constraints)) {
        return true;
    }
    return anneal_floorplan(constraints, floorplan, visits);
}

static Floorplan lay_out_unbounded(const GraphConstraints *constraints)
{
    int32_t visits = 0;
    Floorplan best;
    lay_out_round(constraints, 1, &visits, &best);
    int32_t redraws = min32(REDRAWN_ROOMS / constraints->graph->node_count, MOST_REDRAWS);
    for (int32_t i = 0;
         i < redraws && longest_link(constraints, &best) > FAR_TOO_LONG * short_length(constraints); i++) {
        Floorplan other;
        lay_out_round(constraints, 2 + i, &visits, &other);
        best = shorter_floorplan(constraints, best, other);
    }
    return best;
}

bool lay_out_graph(const GraphConstraints *constraints, const Room *rooms, Floorplan *floorplan)
{
    if (constraints->max_length == NONE) {
        *floorplan = lay_out_unbounded(constraints);
        return true;
    }
    Job *job = constraints->job;
    int32_t visits = BOUND_VISITS + BOUND_VISITS_PER_ROOM * constraints->graph->node_count;
    int32_t *excesses = JOB_ZEROED(job, int32_t, constraints->graph->edge_count);
    for (int32_t round = 1; visits > 0; round++) {
        ArenaMark mark = job_mark(job);
        if (lay_out_round(constraints, round, &visits, floorplan)) {
            return true;
        }
        add_excesses(constraints, floorplan, excesses);
        job_release(job, mark);
    }
    return refuse_max_length(constraints, rooms, excesses);
}
