/* Three searches, each slower than the last: whether there may be a softlock, whether there is, and its walk.
 */
#include "mission/softlock.h"

#include "mission/dead_ends.h"

/* A breadth-first search for a state that cannot win. */
typedef struct {
    BestPlay *play;
    bool skips_ahead; /* over moves that change nothing that matters, so that its visits are no walk */
    StateSet states;
    Visit *last;
    Word *state;
    int32_t *found_in; /* by room: the last visit, by number, that walked there */
    int32_t *queue;
} Hunt;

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

/* Tries each move from the visit's room. When skipping ahead, that is from all that it can stroll to. */
static bool some_move_strands(Hunt *hunt, Visit *visit, int32_t number)
{
    const Regions *regions = hunt->play->regions;
    Game *game = regions->game;
    const Graph *graph = &game->graph;
    int32_t count = 1;
    hunt->queue[0] = state_room(visit->state);
    hunt->found_in[hunt->queue[0]] = number;
    for (int32_t i = 0; i < count; i++) {
        int32_t room = hunt->queue[i];
        game_spend(game, 2 * (int64_t)graph_degree(graph, room));
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Arc arc = graph->arcs[a];
            Crossing crossing = crossing_from(graph, room, arc, arc.edge);
            bool strolls = hunt->skips_ahead && regions->of_room[arc.to] == regions->of_room[room]
                           && !is_event(game, visit->state, crossing);
            if (!strolls && strands(hunt, visit, crossing)) {
                return true;
            }
            if (strolls && hunt->found_in[arc.to] != number && can_cross(game, visit->state, crossing)) {
                hunt->found_in[arc.to] = number;
                hunt->queue[count++] = arc.to;
            }
        }
    }
    return false;
}

static const Visit *hunt_softlock(BestPlay *play, bool skips_ahead)
{
    Game *game = play->regions->game;
    Hunt hunt = {.play = play,
                 .skips_ahead = skips_ahead,
                 .states = state_set_new(game),
                 .state = state_new(game),
                 .found_in = JOB_ZEROED(game->job, int32_t, game->graph.node_count),
                 .queue = JOB_ARRAY(game->job, int32_t, game->graph.node_count)};
    state_copy(game, hunt.state, game->start);
    int32_t number = 0;
    for (Visit *visit = enqueue(&hunt, NULL); visit; visit = visit->next) {
        if (!visit->choices && some_move_strands(&hunt, visit, ++number)) {
            return hunt.last;
        }
        for (const Crossing *choice = visit->choices; choice && *choice != NONE; choice++) {
            if (strands(&hunt, visit, *choice)) {
                return hunt.last;
            }
        }
    }
    return NULL;
}

static bool has_softlock(BestPlay *play)
{
    const Regions *regions = play->regions;
    if (regions->is_won[regions->of_room[regions->game->plan->entrance]]
        || (regions->is_reversible && !regions->has_spending) || !may_have_dead_end(play)) {
        return false;
    }
    if (regions->is_reversible) {
        return true;
    }
    play->roamer.missable = find_missable_stashes(regions);
    return hunt_softlock(play, true) != NULL;
}

IntList find_stranding_walk(BestPlay *play)
{
    Game *game = play->regions->game;
    game->is_known_to_strand = has_softlock(play);
    return game->is_known_to_strand ? walk_to(hunt_softlock(play, false), game->job) : (IntList){0};
}
