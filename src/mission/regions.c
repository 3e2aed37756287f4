#include "mission/regions.h"

#include "base/sets.h"
#include "mission/state_set.h"

static void spread(const Regions *regions, bool *marked, bool backwards, CrossingTest *test,
                   const void *context)
{
    const Graph *graph = &regions->graph;
    int32_t count = 0;
    game_spend(regions->game, graph->node_count + 2 * (int64_t)graph->edge_count);
    for (int32_t region = 0; region < graph->node_count; region++) {
        if (marked[region]) {
            regions->queue[count++] = region;
        }
    }
    while (count > 0) {
        int32_t region = regions->queue[--count];
        for (int32_t a = graph->first[region]; a < graph->first[region + 1]; a++) {
            Arc arc = graph->arcs[a];
            Crossing out = region_crossing(regions, region, arc);
            if (!marked[arc.to] && test(regions, backwards ? reversed(out) : out, context)) {
                marked[arc.to] = true;
                regions->queue[count++] = arc.to;
            }
        }
    }
}

void spread_forwards(const Regions *regions, bool *marked, CrossingTest *test, const void *context)
{
    spread(regions, marked, false, test, context);
}

void spread_backwards(const Regions *regions, bool *marked, CrossingTest *test, const void *context)
{
    spread(regions, marked, true, test, context);
}

bool direction_allows(const Regions *regions, Crossing crossing, const void *context)
{
    (void)context;
    const Door *door = crossing_door(regions->game, crossing);
    return !is_backwards(crossing) || !(door->one_way || door->shortcut);
}

static bool leaves_boss(const Regions *regions, Crossing crossing)
{
    return crossing_end(regions->game, reversed(crossing)) == regions->game->plan->boss;
}

static bool is_ever_possible(const Regions *regions, Crossing crossing, const void *context)
{
    (void)context;
    return !is_backwards(crossing) || !crossing_door(regions->game, crossing)->one_way;
}

bool is_possible_before_boss(const Regions *regions, Crossing crossing, const void *context)
{
    return is_ever_possible(regions, crossing, context) && !leaves_boss(regions, crossing);
}

static bool is_keyless(const Regions *regions, Crossing crossing, const void *context)
{
    return crossing_door(regions->game, crossing)->needs.count == 0
           && direction_allows(regions, crossing, context) && !leaves_boss(regions, crossing);
}

static bool stays_out_of(const Regions *regions, Crossing crossing, const void *avoided)
{
    return !((const bool *)avoided)[region_after(regions, crossing)]
           && direction_allows(regions, crossing, NULL) && !leaves_boss(regions, crossing);
}

static bool *no_regions(const Regions *regions)
{
    return JOB_ZEROED(regions->game->job, bool, regions->graph.node_count);
}

static void find_won_regions(Regions *regions)
{
    int32_t count = regions->graph.node_count;
    regions->leads_to_boss = no_regions(regions);
    regions->leads_to_boss[regions->of_room[regions->game->plan->boss]] = true;
    spread_backwards(regions, regions->leads_to_boss, is_keyless, NULL);
    bool *may_go_wrong = no_regions(regions);
    for (int32_t region = 0; region < count; region++) {
        may_go_wrong[region] = !regions->leads_to_boss[region];
    }
    spread_backwards(regions, may_go_wrong, is_possible_before_boss, NULL);
    regions->is_won = no_regions(regions);
    for (int32_t region = 0; region < count; region++) {
        regions->is_won[region] = !may_go_wrong[region];
    }
}

/* Whether a one-way door leads, with no key, to a region that the player must have come through. */
static bool leads_back(const Regions *regions, Edge one_way)
{
    Job *job = regions->game->job;
    ArenaMark mark = job_mark(job);
    int32_t entrance = regions->of_room[regions->game->plan->entrance];
    bool *beyond = no_regions(regions);
    bool *around = no_regions(regions);
    beyond[one_way.to] = true;
    spread_forwards(regions, beyond, is_keyless, NULL);
    around[entrance] = !beyond[entrance];
    spread_forwards(regions, around, stays_out_of, beyond);
    bool does = !around[one_way.from];
    job_release(job, mark);
    return does;
}

static bool is_reversible(const Regions *regions)
{
    for (int32_t i = 0; i < regions->graph.edge_count; i++) {
        Edge ends = regions->graph.edges[i];
        if (regions->game->doors[regions->doors[i]].one_way && !regions->is_won[ends.from]
            && !regions->is_won[ends.to] && !leads_back(regions, ends)) {
            return false;
        }
    }
    return true;
}

/* Returns the number of regions. */
static int32_t merge_rooms(Regions *regions)
{
    const Game *game = regions->game;
    const FloorPlan *plan = game->plan;
    int32_t *sets = job_nones(game->job, (size_t)plan->rooms.count);
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlanLink *link = &plan->links.at[i];
        if (plan_link_is_free(link) && link->from != plan->boss && link->to != plan->boss) {
            set_join(sets, link->from, link->to);
        }
    }
    int32_t count = 0;
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        int32_t root = set_root(sets, room);
        if (regions->of_room[root] == NONE) {
            regions->first_room[count] = room;
            regions->of_room[root] = count++;
        }
        int32_t region = regions->of_room[root];
        regions->of_room[room] = region;
        if (game->stashes[room].taken_bit != NONE) {
            regions->next_stash[room] = regions->first_stash[region];
            regions->first_stash[region] = room;
        }
    }
    return count;
}

Regions regions_new(Game *game)
{
    Job *job = game->job;
    size_t rooms = (size_t)game->graph.node_count;
    job_spend(job, 8 * ((int64_t)rooms + game->graph.edge_count));
    Regions regions = {.game = game,
                       .doors = JOB_ARRAY(job, int32_t, game->graph.edge_count),
                       .of_room = job_nones(job, rooms),
                       .first_room = JOB_ARRAY(job, int32_t, rooms),
                       .first_stash = job_nones(job, rooms),
                       .next_stash = JOB_ARRAY(job, int32_t, rooms)};
    int32_t count = merge_rooms(&regions);
    EdgeList edges = {JOB_ARRAY(job, Edge, game->graph.edge_count), 0};
    for (int32_t i = 0; i < game->graph.edge_count; i++) {
        Edge ends = {regions.of_room[game->graph.edges[i].from], regions.of_room[game->graph.edges[i].to]};
        if (ends.from != ends.to || game->doors[i].spends) {
            regions.has_spending |= game->doors[i].spends;
            regions.has_one_ways |= game->doors[i].one_way;
            regions.doors[edges.count] = i;
            edges.at[edges.count++] = ends;
        }
    }
    regions.graph = graph_build(job, count, edges.at, edges.count);
    regions.futures = (Word **)JOB_ZEROED(job, Word *, count);
    regions.queue = JOB_ARRAY(job, int32_t, count);
    find_won_regions(&regions);
    regions.is_reversible = is_reversible(&regions);
    return regions;
}

static Word *future_of(const Regions *regions, int32_t region)
{
    Game *game = regions->game;
    size_t bytes = (size_t)game->word_count * sizeof(Word);
    Word *future = memset(take_for_search(game, bytes), 0, bytes);
    ArenaMark mark = job_mark(game->job);
    bool *ahead = no_regions(regions);
    ahead[region] = true;
    spread_forwards(regions, ahead, is_ever_possible, NULL);
    game_spend(game, (int64_t)game->graph.node_count + game->graph.edge_count);
    future[STATE_ROOM] = UINT32_MAX;
    for (int32_t room = 0; room < game->graph.node_count; room++) {
        if (ahead[regions->of_room[room]] && game->stashes[room].taken_bit != NONE) {
            state_set(future, game->stashes[room].taken_bit);
        }
    }
    for (int32_t i = 0; i < game->graph.edge_count; i++) {
        const Door *door = &game->doors[i];
        if (!ahead[regions->of_room[game->graph.edges[i].from]]) {
            continue;
        }
        if (door->opened_bit != NONE) {
            state_set(future, door->opened_bit);
        }
        for (int32_t k = 0; k < door->needs.count; k++) {
            future[door->needs.at[k].word] |= door->needs.at[k].mask;
        }
    }
    job_release(game->job, mark);
    return future;
}

void forget_the_past(Regions *regions, Word *state)
{
    int32_t region = regions->of_room[state_room(state)];
    if (!regions->futures[region]) {
        regions->futures[region] = future_of(regions, region);
    }
    for (int32_t i = 0; i < regions->game->word_count; i++) {
        state[i] &= regions->futures[region][i];
    }
}

static bool needs_type(const Door *door, int32_t type)
{
    for (int32_t i = 0; i < door->needs.count; i++) {
        if (door->needs.at[i].type == type) {
            return true;
        }
    }
    return false;
}

/* Past a door of its type, a player has a key that is one bit, and cannot miss it. */
static bool is_possible_without(const Regions *regions, Crossing crossing, const void *context)
{
    const KeyCount *keys = context;
    return is_possible_before_boss(regions, crossing, NULL)
           && (keys->mask == UINT32_MAX || !needs_type(crossing_door(regions->game, crossing), keys->type));
}

/* By region: whether a walk from it takes a drop without these keys, and then meets a door that needs them.
 */
static bool *find_regions_that_miss(const Regions *regions, const KeyCount *keys)
{
    const Graph *graph = &regions->graph;
    bool *before_drop = no_regions(regions);
    ArenaMark mark = job_mark(regions->game->job);
    bool *before_lock = no_regions(regions);
    for (int32_t i = 0; i < graph->edge_count; i++) {
        if (needs_type(&regions->game->doors[regions->doors[i]], keys->type)) {
            before_lock[graph->edges[i].from] = true;
            before_lock[graph->edges[i].to] |= is_ever_possible(regions, 2 * regions->doors[i] + 1, NULL);
        }
    }
    spread_backwards(regions, before_lock, is_possible_before_boss, NULL);
    for (int32_t i = 0; i < graph->edge_count; i++) {
        Crossing crossing = 2 * regions->doors[i];
        before_drop[graph->edges[i].from] |= is_drop(regions, crossing) && before_lock[graph->edges[i].to]
                                             && is_possible_without(regions, crossing, keys);
    }
    spread_backwards(regions, before_drop, is_possible_without, keys);
    job_release(regions->game->job, mark);
    return before_drop;
}

bool *find_missable_stashes(const Regions *regions)
{
    const Game *game = regions->game;
    bool *missable = JOB_ZEROED(game->job, bool, game->graph.node_count);
    ArenaMark mark = job_mark(game->job);
    bool **misses = (bool **)JOB_ZEROED(game->job, bool *, game->plan->key_types.count);
    for (int32_t room = 0; room < game->graph.node_count; room++) {
        KeyCounts keys = game->stashes[room].keys;
        for (int32_t i = 0; i < keys.count; i++) {
            int32_t type = keys.at[i].type;
            misses[type] = misses[type] ? misses[type] : find_regions_that_miss(regions, &keys.at[i]);
            missable[room] |= misses[type][regions->of_room[room]];
        }
    }
    job_release(game->job, mark);
    return missable;
}
