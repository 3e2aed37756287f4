/* A quick search over regions tells whether there is a softlock. Only then is a walk sought, room by room. */
#include "mission/softlock.h"

/* A breadth-first search for a state that cannot win. */
typedef struct {
    BestPlay *play;
    bool skips_ahead; /* by ROAM_CARELESSLY, so that its visits are no walk */
    StateSet states;
    Visit *last;
    Word *state;
} Hunt;

/*
 * Where the player can always go back, only spending is for good. Keys run out, so any softlock ends in a
 * state that has no choice left.
 */
static bool can_spend_into_dead_end(BestPlay *play)
{
    Game *game = play->regions->game;
    StateSet states = state_set_new(game);
    Word *state = state_new(game);
    Visit *stack = NULL;
    state_copy(game, state, game->start);
    for (;;) {
        bool is_new = false;
        roam(&play->roamer, state, ROAM_TO_WIN);
        Visit *visit = play->roamer.has_won ? NULL : state_set_add(&states, state, &is_new);
        if (is_new && play->roamer.choices.count == 0) {
            return true;
        }
        if (is_new) {
            visit->choices = keep_choices(&play->roamer, true);
            visit->next = stack;
            stack = visit;
        }
        while (stack && *stack->choices == NONE) {
            stack = stack->next;
        }
        if (!stack) {
            return false;
        }
        state_copy(game, state, stack->state);
        cross(game, state, *stack->choices++);
    }
}

/* Adds the hunt's state to the queue. NULL if it was met before. */
static Visit *enqueue(Hunt *hunt, Visit *parent)
{
    Roamer *roamer = &hunt->play->roamer;
    int32_t region = roamer->regions->of_room[state_room(hunt->state)];
    bool skips = hunt->skips_ahead && !holds_missable_keys(roamer, hunt->state, region);
    if (skips) {
        roam(roamer, hunt->state, ROAM_CARELESSLY);
    }
    bool is_new = false;
    Visit *visit = state_set_add(&hunt->states, hunt->state, &is_new);
    if (!is_new) {
        return NULL;
    }
    visit->parent = parent;
    visit->choices = skips ? keep_choices(roamer, true) : NULL;
    if (hunt->last) {
        hunt->last->next = visit;
    }
    hunt->last = visit;
    return visit;
}

/* Returns whether the move strands the player, whose state is then the hunt's last. */
static bool strands(Hunt *hunt, Visit *from, Crossing crossing)
{
    Regions *regions = hunt->play->regions;
    const Game *game = regions->game;
    if (!can_cross(game, from->state, crossing) || regions->is_won[region_after(regions, crossing)]) {
        return false;
    }
    const Door *door = crossing_door(game, crossing);
    bool drops = !regions->is_reversible && is_drop(regions, crossing);
    bool is_for_good = drops || (door->spends && door_is_shut(door, from->state));
    state_copy(game, hunt->state, from->state);
    cross(game, hunt->state, crossing);
    if (drops) {
        forget_the_past(regions, hunt->state);
    }
    return enqueue(hunt, from) && is_for_good && !can_win(hunt->play, hunt->state);
}

static const Visit *hunt_softlock(BestPlay *play, bool skips_ahead)
{
    Game *game = play->regions->game;
    const Graph *graph = &game->graph;
    Hunt hunt = {play, skips_ahead, state_set_new(game), NULL, state_new(game)};
    state_copy(game, hunt.state, game->start);
    for (Visit *visit = enqueue(&hunt, NULL); visit; visit = visit->next) {
        for (const Crossing *choice = visit->choices; choice && *choice != NONE; choice++) {
            if (strands(&hunt, visit, *choice)) {
                return hunt.last;
            }
        }
        int32_t room = state_room(visit->state);
        game_spend(game, graph_degree(graph, room));
        for (int32_t a = graph->first[room]; !visit->choices && a < graph->first[room + 1]; a++) {
            if (strands(&hunt, visit, crossing_from(graph, room, graph->arcs[a], graph->arcs[a].edge))) {
                return hunt.last;
            }
        }
    }
    return NULL;
}

static bool has_softlock(BestPlay *play)
{
    const Regions *regions = play->regions;
    if (regions->is_won[regions->of_room[regions->game->plan->entrance]]) {
        return false;
    }
    if (regions->is_reversible) {
        return regions->has_spending && can_spend_into_dead_end(play);
    }
    play->roamer.missable = find_missable_stashes(regions);
    return hunt_softlock(play, true) != NULL;
}

IntList find_stranding_walk(BestPlay *play)
{
    return has_softlock(play) ? walk_to(hunt_softlock(play, false), play->regions->game->job) : (IntList){0};
}
