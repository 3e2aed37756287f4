/*
 * A winning walk. A breadth-first search finds a shortest one if there are few states. Otherwise the player
 * runs the nearest errand that leaves the game winnable, again and again, and then drops those that were not
 * needed, alone or together.
 */
#include "mission/best_play.h"
#include "mission/solver.h"

enum { SHORTEST_WALK_STATES = 512, SHORTEST_WALK_STATES_PER_ROOM = 8, SHORTEST_WALK_WORDS = 1 << 20 };

/* For cutting round trips, which takes cubic time at worst. It is enough for a walk of hundreds of rooms. */
enum { ROUND_TRIP_STEPS = 4 << 20 };

/* A walk whose last crossing, and no other, is an event. */
typedef struct {
    IntList crossings;
    Word *before;
} Errand;

typedef LIST(Errand) ErrandList;

typedef struct {
    Game *game;
    BestPlay *play;
    Word *scratch;
    int32_t search;
    int32_t *found_in;    /* by room: the last search that got there */
    Crossing *reached_by; /* by room */
    int32_t *queue;
} Walker;

/* Empty if there are too many states, or no way to win. */
static IntList shortest_walk(Game *game)
{
    const Graph *graph = &game->graph;
    int32_t most = min32(SHORTEST_WALK_STATES + SHORTEST_WALK_STATES_PER_ROOM * graph->node_count,
                         SHORTEST_WALK_WORDS / game->word_count);
    StateSet states = state_set_new(game);
    Word *state = state_new(game);
    bool is_new = false;
    Visit *last = state_set_add(&states, game->start, &is_new);
    for (Visit *visit = last; visit && states.count <= most; visit = visit->next) {
        int32_t room = state_room(visit->state);
        game_spend(game, graph_degree(graph, room));
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Crossing crossing = crossing_from(graph, room, graph->arcs[a], graph->arcs[a].edge);
            if (!can_cross(game, visit->state, crossing)) {
                continue;
            }
            state_copy(game, state, visit->state);
            cross(game, state, crossing);
            Visit *after = state_set_add(&states, state, &is_new);
            if (is_new) {
                after->parent = visit;
                last->next = after;
                last = after;
            }
            if (state_room(state) == game->plan->boss) {
                return walk_to(after, game->job);
            }
        }
    }
    return (IntList){0};
}

static bool keeps_game_winnable(const Walker *walker, const Word *state, Crossing crossing)
{
    if (walker->play->regions->is_reversible && !crossing_door(walker->game, crossing)->spends) {
        return true;
    }
    state_copy(walker->game, walker->scratch, state);
    cross(walker->game, walker->scratch, crossing);
    return can_win(walker->play, walker->scratch);
}

static IntList trace(const Walker *walker, int32_t start, Crossing last)
{
    const Game *game = walker->game;
    IntList crossings = {NULL, 1};
    for (int32_t room = crossing_end(game, reversed(last)); room != start; crossings.count++) {
        room = crossing_end(game, reversed(walker->reached_by[room]));
    }
    crossings.at = JOB_ARRAY(game->job, Crossing, crossings.count);
    crossings.at[crossings.count - 1] = last;
    for (int32_t i = crossings.count - 1; i > 0; i--) {
        crossings.at[i - 1] = walker->reached_by[crossing_end(game, reversed(crossings.at[i]))];
    }
    return crossings;
}

/* Whether a crossing does what `goal` did: opens the same door, or else enters the same room. */
static bool serves_as(const Game *game, const Word *state, Crossing crossing, Crossing goal)
{
    return crossing == goal
           || (crossing_end(game, crossing) == crossing_end(game, goal)
               && !door_is_shut(crossing_door(game, goal), state)
               && !door_is_shut(crossing_door(game, crossing), state));
}

/*
 * A shortest way from the state's room that spends nothing before its last crossing. That is like `goal`, or
 * with a goal of NONE ends the nearest good errand. Empty if there is none within `longest` crossings.
 */
static IntList find_way(Walker *walker, const Word *state, Crossing goal, int32_t longest)
{
    Game *game = walker->game;
    const Graph *graph = &game->graph;
    int32_t count = 1;
    int32_t level_end = 1;
    walker->queue[0] = state_room(state);
    walker->found_in[state_room(state)] = ++walker->search;
    for (int32_t i = 0; i < count && longest > 0; i++) {
        int32_t room = walker->queue[i];
        game_spend(game, 2 * (int64_t)graph_degree(graph, room));
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Arc arc = graph->arcs[a];
            Crossing crossing = crossing_from(graph, room, arc, arc.edge);
            const Door *door = crossing_door(game, crossing);
            if (!can_cross(game, state, crossing)) {
                continue;
            }
            bool stops = goal == NONE
                             ? is_event(game, state, crossing)
                             : arc.to == game->plan->boss || (door->spends && door_is_shut(door, state));
            if (goal == NONE ? stops && keeps_game_winnable(walker, state, crossing)
                             : serves_as(game, state, crossing, goal)) {
                return trace(walker, state_room(state), crossing);
            }
            if (!stops && walker->found_in[arc.to] != walker->search) {
                walker->found_in[arc.to] = walker->search;
                walker->reached_by[arc.to] = crossing;
                walker->queue[count++] = arc.to;
            }
        }
        if (i + 1 == level_end) {
            level_end = count;
            longest--;
        }
    }
    return (IntList){0};
}

/* Returns whether the rules allow every crossing. */
static bool follow(Game *game, Word *state, IntList crossings)
{
    int32_t done = 0;
    for (; done < crossings.count && can_cross(game, state, crossings.at[done]); done++) {
        cross(game, state, crossings.at[done]);
    }
    game_spend(game, 1 + 2 * (int64_t)done);
    return done == crossings.count;
}

static ErrandList run_errands(Walker *walker)
{
    Game *game = walker->game;
    ErrandList errands = {0};
    for (Word *state = game->start; state_room(state) != game->plan->boss;) {
        Errand errand = {find_way(walker, state, NONE, INT32_MAX), state};
        Word *after = take_for_search(game, (size_t)game->word_count * sizeof(Word));
        state_copy(game, after, state);
        follow(game, after, errand.crossings);
        *LIST_PUSH(game->job, errands) = errand;
        state = after;
    }
    return errands;
}

/* Drops the errand before `later`, all of which are kept, if the game is still won in no more steps. */
static bool try_without(Walker *walker, const Errand *errand, ErrandList later)
{
    IntList next = later.at[0].crossings;
    if (next.count == 0) {
        return false;
    }
    Crossing goal = next.at[next.count - 1];
    IntList direct = find_way(walker, errand->before, goal, errand->crossings.count + next.count);
    state_copy(walker->game, walker->scratch, errand->before);
    bool wins = direct.count > 0 && follow(walker->game, walker->scratch, direct);
    for (int32_t i = 1; wins && i < later.count; i++) {
        wins = follow(walker->game, walker->scratch, later.at[i].crossings);
    }
    if (wins) {
        later.at[0].crossings = direct;
    }
    return wins;
}

/* From the last to the first. Returns whether any was dropped. */
static bool drop_errands(Walker *walker, ErrandList *errands)
{
    if (errands->count < 2) {
        return false;
    }
    int32_t first = errands->count - 1;
    for (int32_t i = first - 1; i >= 0; i--) {
        Errand *errand = &errands->at[i];
        if (try_without(walker, errand, (ErrandList){errands->at + first, errands->count - first})) {
            errands->at[first].before = errand->before;
        } else {
            errands->at[--first] = *errand;
        }
    }
    *errands = (ErrandList){errands->at + first, errands->count - first};
    for (int32_t i = 1; i < errands->count; i++) {
        state_copy(walker->game, errands->at[i].before, errands->at[i - 1].before);
        follow(walker->game, errands->at[i].before, errands->at[i - 1].crossings);
    }
    return first > 0;
}

/*
 * Cuts stretches that end where they began, such as one that spends a key to get a key. Returns whether it
 * cut any.
 */
static bool cut_round_trips(const Walker *walker, IntList *crossings, Word *state, int64_t last_step)
{
    Game *game = walker->game;
    int32_t count = crossings->count;
    state_copy(game, state, game->start);
    for (int32_t start = 0; start < crossings->count && game->steps_spent < last_step; start++) {
        game_spend(game, crossings->count - start);
        for (int32_t end = crossings->count - 1; end > start && game->steps_spent < last_step; end--) {
            IntList rest = {crossings->at + end, crossings->count - end};
            if (crossing_end(game, reversed(rest.at[0])) != state_room(state)) {
                continue;
            }
            state_copy(game, walker->scratch, state);
            if (follow(game, walker->scratch, rest)) {
                memmove(crossings->at + start, rest.at, (size_t)rest.count * sizeof *rest.at);
                crossings->count = start + rest.count;
                break;
            }
        }
        cross(game, state, crossings->at[start]);
    }
    return crossings->count < count;
}

static IntList walk_by_errands(BestPlay *play)
{
    Game *game = play->regions->game;
    Job *job = game->job;
    int32_t rooms = game->graph.node_count;
    Walker walker = {.game = game,
                     .play = play,
                     .scratch = state_new(game),
                     .found_in = JOB_ZEROED(job, int32_t, rooms),
                     .reached_by = JOB_ARRAY(job, Crossing, rooms),
                     .queue = JOB_ARRAY(job, int32_t, rooms)};
    ErrandList errands = run_errands(&walker);
    while (drop_errands(&walker, &errands)) {
    }
    IntList crossings = {0};
    for (int32_t i = 0; i < errands.count; i++) {
        for (int32_t k = 0; k < errands.at[i].crossings.count; k++) {
            *LIST_PUSH(job, crossings) = errands.at[i].crossings.at[k];
        }
    }
    int64_t last_step = game->steps_spent + ROUND_TRIP_STEPS;
    Word *state = state_new(game);
    while (cut_round_trips(&walker, &crossings, state, last_step)) {
    }
    IntList walk = {JOB_ARRAY(job, int32_t, crossings.count + 1), 1};
    walk.at[0] = game->plan->entrance;
    for (int32_t i = 0; i < crossings.count; i++) {
        walk.at[walk.count++] = crossing_end(game, crossings.at[i]);
    }
    return walk;
}

IntList plan_solve_by_errands(const FloorPlan *plan, Job *job)
{
    Game game = game_new(plan, job);
    Regions regions = regions_new(&game);
    BestPlay play = best_play_new(&regions);
    return can_win(&play, game.start) ? walk_by_errands(&play) : (IntList){0};
}

IntList plan_solve(const FloorPlan *plan, Job *job)
{
    IntList walk = {0};
    if (plan->entrance == plan->boss) {
        *LIST_PUSH(job, walk) = plan->boss;
        return walk;
    }
    Game game = game_new(plan, job);
    walk = shortest_walk(&game);
    return walk.count > 0 ? walk : plan_solve_by_errands(plan, job);
}
