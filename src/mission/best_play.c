#include "mission/best_play.h"

/* States that entered a region for the first time are tried before the others, and the newest first. */
typedef struct {
    Visit *promising, *others;
    Visit *met; /* those taken off the other two */
} Agenda;

BestPlay best_play_new(Regions *regions)
{
    Game *game = regions->game;
    return (BestPlay){.regions = regions,
                      .roamer = roamer_new(regions),
                      .states = state_set_new(game),
                      .scratch = state_new(game),
                      .seen_in = JOB_ZEROED(game->job, int32_t, regions->graph.node_count)};
}

const Crossing *keep_choices(const Roamer *roamer, bool with_waste)
{
    Game *game = roamer->regions->game;
    Crossing *kept = take_for_search(game, ((size_t)roamer->choices.count + 1) * sizeof *kept);
    int32_t count = 0;
    for (int32_t i = 0; i < roamer->choices.count; i++) {
        Crossing choice = roamer->choices.at[i];
        /* Any door but a shortcut can as well be opened on the day that it leads somewhere new. */
        if (with_waste || crossing_door(game, choice)->shortcut
            || !has_entered(roamer, region_after(roamer->regions, choice))) {
            kept[count++] = choice;
        }
    }
    kept[count] = NONE;
    return kept;
}

static void push(Visit **stack, Visit *visit)
{
    visit->next = *stack;
    *stack = visit;
}

static Visit *take_next(Agenda *agenda)
{
    Visit **stack = agenda->promising ? &agenda->promising : &agenda->others;
    Visit *visit = *stack;
    if (visit) {
        *stack = visit->next;
        push(&agenda->met, visit);
    }
    return visit;
}

/* Returns whether the last roam entered a region that this search had not. */
static bool note_regions(BestPlay *play)
{
    int32_t before = play->seen_count;
    for (int32_t i = 0; i < play->roamer.entered.count; i++) {
        int32_t *seen_in = &play->seen_in[play->roamer.entered.at[i]];
        play->seen_count += *seen_in != play->search;
        *seen_in = play->search;
    }
    return play->seen_count > before;
}

/* Roams from the scratch state, and puts the result on the agenda. Returns whether it is known to win. */
static bool arrive(BestPlay *play, StateSet *states, Agenda *agenda, Visit *parent, RoamMode mode)
{
    roam(&play->roamer, play->scratch, mode);
    if (play->roamer.has_won) {
        return true;
    }
    bool is_new = false;
    Visit *visit = state_set_add(states, play->scratch, &is_new);
    if (is_new) {
        visit->choices = keep_choices(&play->roamer, false);
    }
    if (visit->fate == FATE_UNKNOWN && visit->search != play->search) {
        visit->search = play->search;
        visit->parent = parent;
        push(note_regions(play) ? &agenda->promising : &agenda->others, visit);
    }
    return visit->fate == FATE_WINS;
}

static void choose(BestPlay *play, const Visit *visit, Crossing choice)
{
    const Game *game = play->regions->game;
    state_copy(game, play->scratch, visit->state);
    cross(game, play->scratch, choice);
    if (is_drop(play->regions, choice)) {
        forget_the_past(play->regions, play->scratch);
    }
}

static void start_search(BestPlay *play, const Word *state)
{
    play->search++;
    play->seen_count = 0;
    state_copy(play->regions->game, play->scratch, state);
}

bool can_win(BestPlay *play, const Word *state)
{
    Agenda agenda = {0};
    start_search(play, state);
    if (arrive(play, &play->states, &agenda, NULL, ROAM_TO_WIN)) {
        return true;
    }
    for (Visit *visit = take_next(&agenda); visit; visit = take_next(&agenda)) {
        for (const Crossing *choice = visit->choices; *choice != NONE; choice++) {
            choose(play, visit, *choice);
            if (arrive(play, &play->states, &agenda, visit, ROAM_TO_WIN)) {
                for (; visit; visit = visit->parent) {
                    visit->fate = FATE_WINS;
                }
                return true;
            }
        }
    }
    for (Visit *visit = agenda.met; visit; visit = visit->next) {
        visit->fate = FATE_LOSES;
    }
    return false;
}

bool *find_reached_regions(BestPlay *play)
{
    Game *game = play->regions->game;
    start_search(play, game->start);
    roam(&play->roamer, play->scratch, ROAM_UNHINDERED);
    int32_t most = play->roamer.entered.count;

    StateSet states = state_set_new(game);
    Agenda agenda = {0};
    start_search(play, game->start);
    arrive(play, &states, &agenda, NULL, ROAM_TO_EXPLORE);
    for (Visit *visit = take_next(&agenda); visit && play->seen_count < most; visit = take_next(&agenda)) {
        for (const Crossing *choice = visit->choices; *choice != NONE; choice++) {
            choose(play, visit, *choice);
            arrive(play, &states, &agenda, visit, ROAM_TO_EXPLORE);
        }
    }
    bool *reached = JOB_ARRAY(game->job, bool, play->regions->graph.node_count);
    for (int32_t region = 0; region < play->regions->graph.node_count; region++) {
        reached[region] = play->seen_in[region] == play->search;
    }
    return reached;
}
