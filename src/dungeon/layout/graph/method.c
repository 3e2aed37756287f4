/* Which method draws a graph: the search where that is quick, and otherwise the construction. */
#include "dungeon/layout/graph/arrange.h"
#include "dungeon/layout/graph/blame.h"
#include "dungeon/layout/graph/construct.h"
#include "dungeon/layout/graph/search.h"
#include "dungeon/layout/graph/tighten.h"

enum { EXTRA_MOVES = 100, MOVES_PER_ROOM = 6 };

enum { MOST_SAMPLES = 4, SAMPLED_ROOMS = 4000 };

/* A small graph whose links came out far too long is drawn again. */
enum { MOST_REDRAWS = 2, REDRAWN_ROOMS = 96, FAR_TOO_LONG = 2 };

/* The effort that max_length is worth, in visits to a room. */
enum { BOUND_VISITS = 25000, BOUND_VISITS_PER_ROOM = 40, CONSTRUCTION_VISITS_PER_ROOM = 4 };

static int32_t longest_link(const GraphBrief *brief, const Drawing *drawing)
{
    int32_t longest = 0;
    for (int32_t edge = 0; edge < brief->graph->edge_count; edge++) {
        longest = max32(longest, route_length(&drawing->routes[edge]));
    }
    return longest;
}

static int64_t squared_lengths(const GraphBrief *brief, const Drawing *drawing)
{
    int64_t sum = 0;
    for (int32_t edge = 0; edge < brief->graph->edge_count; edge++) {
        int64_t length = route_length(&drawing->routes[edge]);
        sum += length * length;
    }
    return sum;
}

static Drawing shorter_drawing(const GraphBrief *brief, Drawing a, Drawing b)
{
    return squared_lengths(brief, &b) < squared_lengths(brief, &a) ? b : a;
}

/* Constructions differ most in which rooms a loop shuts in, and annealing can seldom mend that. */
static Drawing best_construction(const GraphBrief *brief, int32_t *visits)
{
    int32_t rooms = brief->graph->node_count;
    int32_t samples = max32(min32(SAMPLED_ROOMS / rooms, MOST_SAMPLES), 1);
    Drawing best = construct_drawing(brief);
    for (int32_t i = 1; i < samples; i++) {
        best = shorter_drawing(brief, best, construct_drawing(brief));
    }
    *visits -= samples * CONSTRUCTION_VISITS_PER_ROOM * rooms;
    return best;
}

static void add_excesses(const GraphBrief *brief, const Drawing *drawing, int32_t *excesses)
{
    for (int32_t edge = 0; edge < brief->graph->edge_count; edge++) {
        excesses[edge] += max32(route_length(&drawing->routes[edge]) - brief->max_length, 0);
    }
}

/* Always makes a drawing, and returns whether it keeps max_length. A later round searches for longer. */
static bool draw_round(const GraphBrief *brief, int32_t round, int32_t *visits, Drawing *drawing)
{
    int32_t moves = round * (EXTRA_MOVES + MOVES_PER_ROOM * brief->graph->node_count);
    *visits -= moves / 2;
    if (!search_drawing(brief, moves, drawing)) {
        *drawing = best_construction(brief, visits);
    } else if (longest_link(brief, drawing) <= short_length(brief)) {
        return true;
    }
    return tighten_drawing(brief, drawing, visits);
}

static Drawing draw_unbounded(const GraphBrief *brief)
{
    int32_t visits = 0;
    Drawing best;
    draw_round(brief, 1, &visits, &best);
    int32_t redraws = min32(REDRAWN_ROOMS / brief->graph->node_count, MOST_REDRAWS);
    for (int32_t i = 0; i < redraws && longest_link(brief, &best) > FAR_TOO_LONG * short_length(brief); i++) {
        Drawing other;
        draw_round(brief, 2 + i, &visits, &other);
        best = shorter_drawing(brief, best, other);
    }
    return best;
}

bool draw_graph(const GraphBrief *brief, const Room *rooms, Drawing *drawing)
{
    if (brief->max_length == NONE) {
        *drawing = draw_unbounded(brief);
        return true;
    }
    Job *job = brief->job;
    int32_t visits = BOUND_VISITS + BOUND_VISITS_PER_ROOM * brief->graph->node_count;
    int32_t *excesses = JOB_ZEROED(job, int32_t, brief->graph->edge_count);
    for (int32_t round = 1; visits > 0; round++) {
        ArenaMark mark = job_mark(job);
        if (draw_round(brief, round, &visits, drawing)) {
            return true;
        }
        add_excesses(brief, drawing, excesses);
        job_release(job, mark);
    }
    return blame_max_length(brief, rooms, excesses);
}
