#include "mission/roam.h"

Roamer roamer_new(const Regions *regions)
{
    Job *job = regions->game->job;
    int32_t count = regions->graph.node_count;
    int32_t types = regions->game->plan->key_types.count;
    return (Roamer){.regions = regions,
                    .entered.at = JOB_ARRAY(job, int32_t, count),
                    .choices.at = JOB_ARRAY(job, Crossing, 2 * regions->graph.edge_count),
                    .entered_in = JOB_ZEROED(job, int32_t, count),
                    .plentiful_in = JOB_ZEROED(job, int32_t, types),
                    .judged_in = JOB_ZEROED(job, int32_t, types),
                    .leads_back = JOB_ARRAY(job, bool, count),
                    .supply = regions->has_spending ? supply_new(regions) : (Supply){0}};
}

bool holds_missable_keys(const Roamer *roamer, const Word *state, int32_t region)
{
    const Regions *regions = roamer->regions;
    for (int32_t room = regions->first_stash[region]; room != NONE; room = regions->next_stash[room]) {
        game_spend(regions->game, 1);
        if (roamer->missable[room] && has_untaken_keys(regions->game, state, room)) {
            return true;
        }
    }
    return false;
}

static void enter(Roamer *roamer, int32_t region)
{
    const Regions *regions = roamer->regions;
    if (has_entered(roamer, region)) {
        return;
    }
    roamer->entered_in[region] = roamer->number;
    roamer->entered.at[roamer->entered.count++] = region;
    roamer->has_won |= roamer->mode == ROAM_TO_WIN && regions->leads_to_boss[region];
    for (int32_t room = regions->first_stash[region]; room != NONE; room = regions->next_stash[room]) {
        game_spend(regions->game, 2);
        if (has_untaken_keys(regions->game, roamer->state, room)) {
            take_keys(regions->game, roamer->state, room);
        }
    }
}

static bool can_spare_keys(const Roamer *roamer, const Door *door)
{
    for (int32_t i = 0; i < door->needs.count; i++) {
        const KeyCount *keys = &door->needs.at[i];
        if (keys->consumed && roamer->regions->game->locks_of[keys->type] > 1
            && roamer->plentiful_in[keys->type] != roamer->number) {
            return false;
        }
    }
    return true;
}

static bool has_lasting_keys(const Word *state, const Door *door)
{
    for (int32_t i = 0; i < door->needs.count; i++) {
        if (!door->needs.at[i].consumed && !has_keys(state, &door->needs.at[i])) {
            return false;
        }
    }
    return true;
}

/* Whether a one-way door into the region is known to cost the player nothing. */
static bool is_safe_drop(const Roamer *roamer, int32_t region)
{
    const Regions *regions = roamer->regions;
    return (roamer->mode == ROAM_TO_WIN && (regions->is_reversible || regions->leads_to_boss[region]))
           || roamer->takes_every_drop || has_entered(roamer, region)
           || (roamer->knows_ways_back && roamer->leads_back[region]);
}

/* Crosses if that is no choice. False if the crossing is left for later. */
static bool try_crossing(Roamer *roamer, Crossing crossing)
{
    const Game *game = roamer->regions->game;
    const Door *door = crossing_door(game, crossing);
    int32_t region = region_after(roamer->regions, crossing);
    bool is_shut = door_is_shut(door, roamer->state);
    if ((!is_shut && has_entered(roamer, region))
        || (is_backwards(crossing) && (door->one_way || (door->shortcut && is_shut)))) {
        return true;
    }
    bool goes = false;
    if (roamer->mode == ROAM_UNHINDERED) {
        goes = has_lasting_keys(roamer->state, door);
        is_shut = false;
    } else if (!can_cross(game, roamer->state, crossing)) {
        goes = false;
    } else if (roamer->mode == ROAM_CARELESSLY) {
        goes = !is_shut && !door->one_way && !roamer->regions->is_won[region]
               && !holds_missable_keys(roamer, roamer->state, region);
    } else {
        goes = (!is_shut || can_spare_keys(roamer, door)) && (!door->one_way || is_safe_drop(roamer, region));
    }
    if (goes && is_shut) {
        open_door(door, roamer->state);
    }
    if (goes) {
        enter(roamer, region);
    }
    return goes;
}

static void try_doors_of(Roamer *roamer, int32_t region)
{
    const Graph *graph = &roamer->regions->graph;
    game_spend(roamer->regions->game, 4 + 4 * (int64_t)graph_degree(graph, region));
    for (int32_t a = graph->first[region]; a < graph->first[region + 1]; a++) {
        Crossing crossing = region_crossing(roamer->regions, region, graph->arcs[a]);
        if (!try_crossing(roamer, crossing)) {
            roamer->choices.at[roamer->choices.count++] = crossing;
        }
    }
}

/* Returns whether any crossing that was left could now be made. */
static bool try_again(Roamer *roamer)
{
    IntList *left = &roamer->choices;
    int32_t count = left->count;
    game_spend(roamer->regions->game, 3 * (int64_t)count);
    left->count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!try_crossing(roamer, left->at[i])) {
            left->at[left->count++] = left->at[i];
        }
    }
    return left->count < count;
}

static bool costs_nothing(const Regions *regions, Crossing crossing, const void *context)
{
    const Roamer *roamer = context;
    const Door *door = crossing_door(regions->game, crossing);
    return !(door->spends && door_is_shut(door, roamer->state))
           && can_cross(regions->game, roamer->state, crossing);
}

static void find_ways_back(Roamer *roamer)
{
    memset(roamer->leads_back, 0, (size_t)roamer->regions->graph.node_count * sizeof(bool));
    roamer->leads_back[roamer->entered.at[0]] = true;
    spread_backwards(roamer->regions, roamer->leads_back, costs_nothing, roamer);
    roamer->knows_ways_back = true;
}

/* Returns whether a consumed type that the door needs has turned out to be plentiful. */
static bool judge_supply(Roamer *roamer, const Door *door)
{
    bool has_news = false;
    for (int32_t i = 0; i < door->needs.count; i++) {
        const KeyCount *keys = &door->needs.at[i];
        if (keys->consumed && roamer->judged_in[keys->type] != roamer->round
            && roamer->plentiful_in[keys->type] != roamer->number) {
            roamer->judged_in[keys->type] = roamer->round;
            if (is_plentiful(&roamer->supply, roamer->state, keys, roamer->mode == ROAM_TO_WIN)) {
                roamer->plentiful_in[keys->type] = roamer->number;
                has_news = true;
            }
        }
    }
    return has_news;
}

/* The costly tests, for when all else is done. Returns whether to try again. */
static bool look_closer(Roamer *roamer)
{
    const Game *game = roamer->regions->game;
    bool has_news = false;
    bool faces_drop = false;
    roamer->round++;
    for (int32_t i = 0; i < roamer->choices.count; i++) {
        Crossing crossing = roamer->choices.at[i];
        const Door *door = crossing_door(game, crossing);
        if (can_cross(game, roamer->state, crossing)) {
            faces_drop |= door->one_way && !is_safe_drop(roamer, region_after(roamer->regions, crossing));
            has_news |= door_is_shut(door, roamer->state) && judge_supply(roamer, door);
        }
    }
    if (faces_drop) {
        find_ways_back(roamer);
    }
    return has_news || faces_drop;
}

void roam(Roamer *roamer, Word *state, RoamMode mode)
{
    const Regions *regions = roamer->regions;
    bool is_careful = mode == ROAM_TO_WIN || mode == ROAM_TO_EXPLORE;
    roamer->mode = mode;
    roamer->state = state;
    roamer->number++;
    roamer->has_won = false;
    roamer->knows_ways_back = false;
    roamer->entered.count = 0;
    roamer->choices.count = 0;
    enter(roamer, regions->of_room[state_room(state)]);
    int32_t lowest = roamer->entered.at[0];
    int32_t done = 0;
    do {
        for (; done < roamer->entered.count && !roamer->has_won; done++) {
            lowest = min32(lowest, roamer->entered.at[done]);
            try_doors_of(roamer, roamer->entered.at[done]);
        }
    } while (!roamer->has_won
             && (try_again(roamer) || (is_careful && look_closer(roamer) && try_again(roamer))));
    int32_t count = roamer->choices.count;
    roamer->choices.count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (can_cross(regions->game, state, roamer->choices.at[i])) {
            roamer->choices.at[roamer->choices.count++] = roamer->choices.at[i];
        }
    }
    state[STATE_ROOM] = (Word)regions->first_room[lowest];
}
