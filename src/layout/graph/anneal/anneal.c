#include "layout/graph/anneal/anneal.h"

#include "layout/graph/anneal/move.h"

enum { WARM = 6, COLD = 1, WARM_BEND_STRAIN = 6, COLD_BEND_STRAIN = 16 };

/* A link that stays too long pulls ever harder, until its neighbours give way. */
enum { URGENCY_STEP = 8, MOST_URGENCY = 64, URGENCY_FADE = 8 };

/* In rounds over all rooms. Patience runs out unless the excess falls by one part in GAIN. */
enum { SHORT_PATIENCE = 32, LONG_PATIENCE = 60, GAIN = 32, POLISH_ROUNDS = 4 };

enum { VISITS_PER_ROOM = 20, EXTRA_VISITS = 5000, CALM_VISIT_ODDS = 4 };

static bool has_long_link(const Annealer *annealer, int32_t room)
{
    const Graph *graph = annealer->constraints->graph;
    bool found = false;
    job_spend(annealer->constraints->job, graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        found |= annealer->lengths[graph->arcs[a].edge] > annealer->schedule.goal;
    }
    return found;
}

static bool is_near_long_link(const Annealer *annealer, int32_t room)
{
    const Graph *graph = annealer->constraints->graph;
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        if (has_long_link(annealer, graph->arcs[a].to)) {
            return true;
        }
    }
    return false;
}

/* Updates each link's urgency, and returns the tiles beyond the goal in all. */
static int64_t weigh_links(Annealer *annealer)
{
    int64_t total = 0;
    job_spend(annealer->constraints->job, annealer->constraints->graph->edge_count);
    for (int32_t edge = 0; edge < annealer->constraints->graph->edge_count; edge++) {
        int32_t excess = max32(annealer->lengths[edge] - annealer->schedule.goal, 0);
        int32_t *urgency = &annealer->urgency[edge];
        *urgency = excess > 0 ? min32(*urgency + URGENCY_STEP, MOST_URGENCY)
                              : *urgency * (URGENCY_FADE - 1) / URGENCY_FADE;
        total += excess;
    }
    return total;
}

/* True once no link is longer than the schedule's goal. */
static bool anneal(Annealer *annealer, int32_t patience, int32_t *visits)
{
    int64_t excess = weigh_links(annealer);
    int64_t least_excess = excess;
    for (int32_t idle = 0; excess > 0 && *visits > 0 && idle < patience; idle++) {
        for (int32_t room = 0; room < annealer->constraints->graph->node_count; room++) {
            if (rng_below(annealer->constraints->rng, CALM_VISIT_ODDS) == 0
                || is_near_long_link(annealer, room)) {
                annealer_visit(annealer, room);
                --*visits;
            }
        }
        excess = weigh_links(annealer);
        if (excess < least_excess - least_excess / GAIN) {
            least_excess = excess;
            idle = 0;
        }
    }
    return excess == 0;
}

static void polish(Annealer *annealer, int32_t goal)
{
    const GraphConstraints *constraints = annealer->constraints;
    int32_t limit = constraints->max_length == NONE ? INT32_MAX : constraints->max_length;
    annealer->schedule = (Schedule){goal, limit, COLD, COLD_BEND_STRAIN, false};
    memset(annealer->urgency, 0, sizeof *annealer->urgency * (size_t)constraints->graph->edge_count);
    for (int32_t i = 0; i < POLISH_ROUNDS * constraints->graph->node_count; i++) {
        annealer_visit(annealer, i % constraints->graph->node_count);
    }
}

bool anneal_floorplan(const GraphConstraints *constraints, Floorplan *floorplan, int32_t *visits)
{
    ArenaMark mark = job_mark(constraints->job);
    Annealer annealer = annealer_new(constraints, floorplan);
    int32_t goal = short_length(constraints);
    if (goal != constraints->max_length) {
        int32_t own_visits = EXTRA_VISITS + VISITS_PER_ROOM * constraints->graph->node_count;
        *visits -= own_visits;
        annealer.schedule = (Schedule){goal, INT32_MAX, WARM, WARM_BEND_STRAIN, false};
        anneal(&annealer, SHORT_PATIENCE, &own_visits);
        *visits += own_visits;
    }
    /* Only a bound that must be met is worth departing from the templates' weights. */
    annealer.schedule = (Schedule){constraints->max_length, INT32_MAX, WARM, WARM_BEND_STRAIN, true};
    bool kept = constraints->max_length == NONE || anneal(&annealer, LONG_PATIENCE, visits);
    if (kept) {
        polish(&annealer, goal);
    }
    job_release(constraints->job, mark);
    return kept;
}

static bool has_poor_link(const GraphConstraints *constraints, const Floorplan *floorplan, int32_t room)
{
    const Graph *graph = constraints->graph;
    bool found = false;
    job_spend(constraints->job, 2 * (int64_t)graph_degree(graph, room));
    for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
        const Route *route = &floorplan->routes[graph->arcs[a].edge];
        found |= route->points.count > 2 || route_length(route) > short_length(constraints);
    }
    return found;
}

void touch_up_floorplan(const GraphConstraints *constraints, Floorplan *floorplan, int32_t rounds)
{
    ArenaMark mark = job_mark(constraints->job);
    Annealer annealer = annealer_new(constraints, floorplan);
    annealer.schedule = (Schedule){short_length(constraints), INT32_MAX, COLD, COLD_BEND_STRAIN, false};
    for (int32_t round = 0; round < rounds; round++) {
        for (int32_t room = 0; room < constraints->graph->node_count; room++) {
            if (has_poor_link(constraints, floorplan, room)) {
                annealer_visit(&annealer, room);
            }
        }
    }
    job_release(constraints->job, mark);
}
