#include "dungeon/layout/graph/tighten.h"

#include "dungeon/layout/graph/tension.h"

enum { WARM = 6, COLD = 1, WARM_BEND_STRAIN = 6, COLD_BEND_STRAIN = 16 };

/* A link that stays too long pulls ever harder, until its neighbours give way. */
enum { URGENCY_STEP = 8, MOST_URGENCY = 64, URGENCY_FADE = 8 };

/* In rounds over all rooms. Patience runs out unless the excess falls by one part in GAIN. */
enum { SHORT_PATIENCE = 32, LONG_PATIENCE = 60, GAIN = 32, POLISH_ROUNDS = 4 };

enum { VISITS_PER_ROOM = 20, EXTRA_VISITS = 5000, CALM_VISIT_ODDS = 4 };

static bool has_long_link(const Tension *tension, int32_t room)
{
    const Graph *graph = tension->brief->graph;
    bool found = false;
    job_spend(tension->brief->job, graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        found |= tension->lengths[graph->arcs[a].edge] > tension->regime.goal;
    }
    return found;
}

static bool is_near_long_link(const Tension *tension, int32_t room)
{
    const Graph *graph = tension->brief->graph;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        if (has_long_link(tension, graph->arcs[a].to)) {
            return true;
        }
    }
    return false;
}

/* Updates each link's urgency, and returns the tiles beyond the goal in all. */
static int64_t weigh_links(Tension *tension)
{
    int64_t total = 0;
    job_spend(tension->brief->job, tension->brief->graph->edge_count);
    for (int32_t edge = 0; edge < tension->brief->graph->edge_count; edge++) {
        int32_t excess = max32(tension->lengths[edge] - tension->regime.goal, 0);
        int32_t *urgency = &tension->urgency[edge];
        *urgency = excess > 0 ? min32(*urgency + URGENCY_STEP, MOST_URGENCY)
                              : *urgency * (URGENCY_FADE - 1) / URGENCY_FADE;
        total += excess;
    }
    return total;
}

/* True once no link is longer than the regime's goal. */
static bool anneal(Tension *tension, int32_t patience, int32_t *visits)
{
    int64_t excess = weigh_links(tension);
    int64_t least_excess = excess;
    for (int32_t idle = 0; excess > 0 && *visits > 0 && idle < patience; idle++) {
        for (int32_t room = 0; room < tension->brief->graph->node_count; room++) {
            if (rng_below(tension->brief->rng, CALM_VISIT_ODDS) == 0 || is_near_long_link(tension, room)) {
                tension_visit(tension, room);
                --*visits;
            }
        }
        excess = weigh_links(tension);
        if (excess < least_excess - least_excess / GAIN) {
            least_excess = excess;
            idle = 0;
        }
    }
    return excess == 0;
}

static void polish(Tension *tension, int32_t goal)
{
    const GraphBrief *brief = tension->brief;
    int32_t limit = brief->max_length == NONE ? INT32_MAX : brief->max_length;
    tension->regime = (Regime){goal, limit, COLD, COLD_BEND_STRAIN, false};
    memset(tension->urgency, 0, sizeof *tension->urgency * (size_t)brief->graph->edge_count);
    for (int32_t i = 0; i < POLISH_ROUNDS * brief->graph->node_count; i++) {
        tension_visit(tension, i % brief->graph->node_count);
    }
}

bool tighten_drawing(const GraphBrief *brief, Drawing *drawing, int32_t *visits)
{
    ArenaMark mark = job_mark(brief->job);
    Tension tension = tension_new(brief, drawing);
    int32_t goal = short_length(brief);
    if (goal != brief->max_length) {
        int32_t own_visits = EXTRA_VISITS + VISITS_PER_ROOM * brief->graph->node_count;
        *visits -= own_visits;
        tension.regime = (Regime){goal, INT32_MAX, WARM, WARM_BEND_STRAIN, false};
        anneal(&tension, SHORT_PATIENCE, &own_visits);
        *visits += own_visits;
    }
    /* Only a bound that must be met is worth departing from the templates' weights. */
    tension.regime = (Regime){brief->max_length, INT32_MAX, WARM, WARM_BEND_STRAIN, true};
    bool kept = brief->max_length == NONE || anneal(&tension, LONG_PATIENCE, visits);
    if (kept) {
        polish(&tension, goal);
    }
    job_release(brief->job, mark);
    return kept;
}
