/*
 * Keys run out, so every softlock can be played on to a dead end: regions that all lead to each other, whose
 * keys are taken, and with no door left to open. A player can never have left them, so they hold the
 * entrance, or were untouched until a drop led in. Either way they are all that this origin leads to, and a
 * search from each origin need only choose which doors to open.
 */
#include "mission/dead_ends.h"

#include "mission/solver.h"

typedef struct {
    BestPlay *play;
    Game *game;
    Crossing drop; /* into the origin; NONE for the entrance */
    Word *state;
    Word *lacking;  /* a mask of the lasting keys that the player cannot have */
    bool *is_found; /* scratch, by room */
    int32_t *queue;
    Crossing *exits;
    bool *may_return; /* by region: to the origin, with every door open */
} Probe;

static bool has_any(const Word *mask, KeyCounts keys)
{
    for (int32_t i = 0; i < keys.count; i++) {
        if (mask[keys.at[i].word] & keys.at[i].mask) {
            return true;
        }
    }
    return false;
}

/* Whether a walk may take the drop before it has met the regions of the last roam, or a lacking key. */
static bool may_arrive(const Probe *probe)
{
    Game *game = probe->game;
    const Regions *regions = probe->play->regions;
    const Graph *graph = &game->graph;
    int32_t entrance = game->plan->entrance;
    game_spend(game, graph->node_count / 8);
    memset(probe->is_found, 0, (size_t)graph->node_count * sizeof *probe->is_found);
    probe->is_found[entrance] = true;
    probe->is_found[game->plan->boss] = true;
    probe->queue[0] = entrance;
    for (int32_t i = 0, count = 1; i < count; i++) {
        int32_t room = probe->queue[i];
        if (has_entered(&probe->play->roamer, regions->of_room[room])
            || has_any(probe->lacking, game->stashes[room].keys)) {
            continue;
        }
        game_spend(game, 2 * (int64_t)graph_degree(graph, room));
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Arc arc = graph->arcs[a];
            Crossing crossing = crossing_from(graph, room, arc, arc.edge);
            if (!direction_allows(regions, crossing, NULL)
                || has_any(probe->lacking, crossing_door(game, crossing)->needs)) {
                continue;
            }
            if (crossing == probe->drop) {
                return true;
            }
            if (!probe->is_found[arc.to]) {
                probe->is_found[arc.to] = true;
                probe->queue[count++] = arc.to;
            }
        }
    }
    return false;
}

/* What the last roam could still open, with keys enough. The list ends with NONE. */
static const Crossing *keep_exits(const Probe *probe)
{
    const Regions *regions = probe->play->regions;
    const Roamer *roamer = &probe->play->roamer;
    const Graph *graph = &regions->graph;
    int32_t count = 0;
    for (int32_t i = 0; i < roamer->entered.count; i++) {
        int32_t region = roamer->entered.at[i];
        game_spend(probe->game, 2 * (int64_t)graph_degree(graph, region));
        for (int32_t a = graph->first[region]; a < graph->first[region + 1]; a++) {
            Crossing crossing = region_crossing(regions, region, graph->arcs[a]);
            if (direction_allows(regions, crossing, NULL)
                && (!has_entered(roamer, graph->arcs[a].to)
                    || door_is_shut(crossing_door(probe->game, crossing), probe->state))) {
                probe->exits[count++] = crossing;
            }
        }
    }
    probe->exits[count++] = NONE;
    size_t bytes = (size_t)count * sizeof *probe->exits;
    return memcpy(take_for_search(probe->game, bytes), probe->exits, bytes);
}

/* Whether a player may have dropped in with no key to any of the exits. */
static bool may_arrive_stuck(const Probe *probe, const Crossing *exits)
{
    for (const Crossing *crossing = exits; *crossing != NONE; crossing++) {
        KeyCounts needs = crossing_door(probe->game, *crossing)->needs;
        if (needs.count == 1 && needs.at[0].mask != UINT32_MAX) {
            probe->lacking[needs.at[0].word] |= needs.at[0].mask;
        }
    }
    bool may = may_arrive(probe);
    memset(probe->lacking, 0, (size_t)probe->game->word_count * sizeof(Word));
    return may;
}

/* Whatever the door needs, the player may have brought down the drop. */
static void bring_keys(Word *state, const Door *door)
{
    for (const KeyCount *keys = door->needs.at; keys < door->needs.at + door->needs.count; keys++) {
        if (!has_keys(state, keys)) {
            state[keys->word] = (state[keys->word] & ~keys->mask) | keys->amount;
        }
    }
}

/* Leaves most of each limit to the exact search, if there is to be one. */
static bool is_too_costly(const Probe *probe)
{
    const Game *game = probe->game;
    return !probe->play->regions->is_reversible
           && (game->steps_spent > LIMIT_PLAY_STEPS / 4 || game->states_kept > LIMIT_PLAY_STATES / 2
               || game->bytes_kept > LIMIT_PLAY_BYTES / 4);
}

static bool has_left_for_good(const Probe *probe)
{
    IntList entered = probe->play->roamer.entered;
    for (int32_t i = 0; i < entered.count; i++) {
        if (!probe->may_return[entered.at[i]]) {
            return true;
        }
    }
    return false;
}

/* Searches depth first from the probe's state, whose room is the origin. */
static bool may_end_from_origin(const Probe *probe)
{
    Game *game = probe->game;
    Roamer *roamer = &probe->play->roamer;
    Word *state = probe->state;
    Word origin = state[STATE_ROOM];
    bool has_dropped = probe->drop != NONE;
    const Regions *regions = probe->play->regions;
    memset(probe->may_return, 0, (size_t)regions->graph.node_count * sizeof *probe->may_return);
    probe->may_return[regions->of_room[origin]] = true;
    spread_backwards(regions, probe->may_return, is_possible_before_boss, NULL);
    StateSet states = state_set_new(game);
    Visit *stack = NULL;
    while (!is_too_costly(probe)) {
        bool is_new = false;
        state[STATE_ROOM] = origin;
        roam(roamer, state, ROAM_TO_WIN);
        Visit *visit =
            roamer->has_won || has_left_for_good(probe) ? NULL : state_set_add(&states, state, &is_new);
        if (is_new && (!has_dropped || may_arrive(probe))) {
            visit->choices = has_dropped ? keep_exits(probe) : keep_choices(roamer, true);
            if (roamer->choices.count == 0 && (!has_dropped || may_arrive_stuck(probe, visit->choices))) {
                return true;
            }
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
        bring_keys(state, crossing_door(game, *stack->choices));
        cross(game, state, *stack->choices++);
    }
    return true;
}

/* The first state, with nothing to spend. */
static Word *poorest_state(const Game *game)
{
    Word *state = state_new(game);
    state_copy(game, state, game->start);
    for (const Door *door = game->doors; door < game->doors + game->graph.edge_count; door++) {
        for (int32_t i = 0; i < door->needs.count; i++) {
            state[door->needs.at[i].word] &= door->needs.at[i].consumed ? 0 : UINT32_MAX;
        }
    }
    return state;
}

static bool may_end_after_a_drop(Probe probe)
{
    Game *game = probe.game;
    const Regions *regions = probe.play->regions;
    probe.lacking = state_new(game);
    probe.is_found = JOB_ARRAY(game->job, bool, game->graph.node_count);
    probe.queue = JOB_ARRAY(game->job, int32_t, game->graph.node_count);
    probe.exits = JOB_ARRAY(game->job, Crossing, 2 * regions->graph.edge_count + 1);
    const Word *poorest = poorest_state(game);
    for (int32_t i = 0; i < regions->graph.edge_count; i++) {
        probe.drop = 2 * regions->doors[i];
        if (is_drop(regions, probe.drop)) {
            state_copy(game, probe.state, poorest);
            probe.state[STATE_ROOM] = (Word)crossing_end(game, probe.drop);
            if (may_end_from_origin(&probe)) {
                return true;
            }
        }
    }
    return false;
}

bool may_have_dead_end(BestPlay *play)
{
    Game *game = play->regions->game;
    Game before = *game;
    ArenaMark mark = job_mark(game->job);
    Probe probe = {.play = play,
                   .game = game,
                   .drop = NONE,
                   .state = state_new(game),
                   .may_return = JOB_ARRAY(game->job, bool, play->regions->graph.node_count)};
    play->roamer.takes_every_drop = true;
    bool may = !play->regions->is_reversible && may_end_after_a_drop(probe);
    state_copy(game, probe.state, game->start);
    may = may || may_end_from_origin(&probe);
    play->roamer.takes_every_drop = false;
    job_release(game->job, mark);
    game->states_kept = before.states_kept;
    game->bytes_kept = before.bytes_kept;
    return may;
}
