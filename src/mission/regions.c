#include "mission/regions.h"

#include "base/sets.h"
#include "mission/state_set.h"

static void spread(const Regions *regions, bool *marked, bool backwards, CrossingTest *test,
                   const void *context)
{
    const Graph *graph = &regions->graph;
    int32_t count = 0;
    board_spend(regions->board, graph->node_count + 2 * (int64_t)graph->edge_count);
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
    const Door *door = crossing_door(regions->board, crossing);
    return !is_backwards(crossing) || !(door->one_way || door->shortcut);
}

static bool leaves_boss(const Regions *regions, Crossing crossing)
{
    return crossing_end(regions->board, reversed(crossing)) == regions->board->plan->boss;
}

static bool is_ever_possible(const Regions *regions, Crossing crossing, const void *context)
{
    (void)context;
    return !is_backwards(crossing) || !crossing_door(regions->board, crossing)->one_way;
}

static bool is_possible_before_boss(const Regions *regions, Crossing crossing, const void *context)
{
    return is_ever_possible(regions, crossing, context) && !leaves_boss(regions, crossing);
}

static bool is_keyless(const Regions *regions, Crossing crossing, const void *context)
{
    return crossing_door(regions->board, crossing)->needs.count == 0
           && direction_allows(regions, crossing, context) && !leaves_boss(regions, crossing);
}

static bool stays_out_of(const Regions *regions, Crossing crossing, const void *avoided)
{
    return !((const bool *)avoided)[region_after(regions, crossing)]
           && direction_allows(regions, crossing, NULL) && !leaves_boss(regions, crossing);
}

static bool *no_regions(const Regions *regions)
{
    return JOB_ZEROED(regions->board->job, bool, regions->graph.node_count);
}

static void find_won_regions(Regions *regions)
{
    int32_t count = regions->graph.node_count;
    regions->leads_to_boss = no_regions(regions);
    regions->leads_to_boss[regions->of_room[regions->board->plan->boss]] = true;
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
    Job *job = regions->board->job;
    ArenaMark mark = job_mark(job);
    int32_t entrance = regions->of_room[regions->board->plan->entrance];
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
        if (regions->board->doors[regions->doors[i]].one_way && !regions->is_won[ends.from]
            && !regions->is_won[ends.to] && !leads_back(regions, ends)) {
            return false;
        }
    }
    return true;
}

/* Returns the number of regions. */
static int32_t merge_rooms(Regions *regions)
{
    const Board *board = regions->board;
    const FloorPlan *plan = board->plan;
    int32_t *sets = job_nones(board->job, (size_t)plan->rooms.count);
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
        if (board->stashes[room].taken_bit != NONE) {
            regions->next_stash[room] = regions->first_stash[region];
            regions->first_stash[region] = room;
        }
    }
    return count;
}

Regions regions_new(Board *board)
{
    Job *job = board->job;
    size_t rooms = (size_t)board->graph.node_count;
    job_spend(job, 8 * ((int64_t)rooms + board->graph.edge_count));
    Regions regions = {.board = board,
                       .doors = JOB_ARRAY(job, int32_t, board->graph.edge_count),
                       .of_room = job_nones(job, rooms),
                       .first_room = JOB_ARRAY(job, int32_t, rooms),
                       .first_stash = job_nones(job, rooms),
                       .next_stash = JOB_ARRAY(job, int32_t, rooms)};
    int32_t count = merge_rooms(&regions);
    EdgeList edges = {JOB_ARRAY(job, Edge, board->graph.edge_count), 0};
    for (int32_t i = 0; i < board->graph.edge_count; i++) {
        Edge ends = {regions.of_room[board->graph.edges[i].from], regions.of_room[board->graph.edges[i].to]};
        if (ends.from != ends.to || board->doors[i].spends) {
            regions.has_spending |= board->doors[i].spends;
            regions.has_one_ways |= board->doors[i].one_way;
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
    Board *board = regions->board;
    size_t bytes = (size_t)board->word_count * sizeof(Word);
    Word *future = memset(take_for_search(board, bytes), 0, bytes);
    ArenaMark mark = job_mark(board->job);
    bool *ahead = no_regions(regions);
    ahead[region] = true;
    spread_forwards(regions, ahead, is_ever_possible, NULL);
    board_spend(board, (int64_t)board->graph.node_count + board->graph.edge_count);
    future[STATE_ROOM] = UINT32_MAX;
    for (int32_t room = 0; room < board->graph.node_count; room++) {
        if (ahead[regions->of_room[room]] && board->stashes[room].taken_bit != NONE) {
            state_set(future, board->stashes[room].taken_bit);
        }
    }
    for (int32_t i = 0; i < board->graph.edge_count; i++) {
        const Door *door = &board->doors[i];
        if (!ahead[regions->of_room[board->graph.edges[i].from]]) {
            continue;
        }
        if (door->opened_bit != NONE) {
            state_set(future, door->opened_bit);
        }
        for (int32_t k = 0; k < door->needs.count; k++) {
            future[door->needs.at[k].word] |= door->needs.at[k].mask;
        }
    }
    job_release(board->job, mark);
    return future;
}

void forget_the_past(Regions *regions, Word *state)
{
    int32_t region = regions->of_room[state_room(state)];
    if (!regions->futures[region]) {
        regions->futures[region] = future_of(regions, region);
    }
    for (int32_t i = 0; i < regions->board->word_count; i++) {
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
           && (keys->mask == UINT32_MAX || !needs_type(crossing_door(regions->board, crossing), keys->type));
}

/* By region: whether a walk from it takes a drop without these keys, and then meets a door that needs them. */
static bool *find_regions_that_miss(const Regions *regions, const KeyCount *keys)
{
    const Graph *graph = &regions->graph;
    bool *before_drop = no_regions(regions);
    ArenaMark mark = job_mark(regions->board->job);
    bool *before_lock = no_regions(regions);
    for (int32_t i = 0; i < graph->edge_count; i++) {
        if (needs_type(&regions->board->doors[regions->doors[i]], keys->type)) {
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
    job_release(regions->board->job, mark);
    return before_drop;
}

bool *find_missable_stashes(const Regions *regions)
{
    const Board *board = regions->board;
    bool *missable = JOB_ZEROED(board->job, bool, board->graph.node_count);
    ArenaMark mark = job_mark(board->job);
    bool **misses = (bool **)JOB_ZEROED(board->job, bool *, board->plan->key_types.count);
    for (int32_t room = 0; room < board->graph.node_count; room++) {
        KeyCounts keys = board->stashes[room].keys;
        for (int32_t i = 0; i < keys.count; i++) {
            int32_t type = keys.at[i].type;
            misses[type] = misses[type] ? misses[type] : find_regions_that_miss(regions, &keys.at[i]);
            missable[room] |= misses[type][regions->of_room[room]];
        }
    }
    job_release(board->job, mark);
    return missable;
}
