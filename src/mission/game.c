#include "mission/game.h"

#include "mission/solver.h"

/* Lays out the words of a state. */
typedef struct {
    Game *game;
    KeyCount *slots; /* by key type; `word` is NONE if no door needs it */
    int32_t *counts; /* by key type; all 0 between uses */
    int32_t next_bit;
} StateLayout;

static void add_keys(Word *state, const KeyCount *keys)
{
    Word *word = &state[keys->word];
    *word = keys->mask == UINT32_MAX ? *word + keys->amount : *word | keys->mask;
}

static KeyCount keys_of(const StateLayout *layout, int32_t type, int32_t count)
{
    KeyCount keys = layout->slots[type];
    keys.amount = keys.mask == UINT32_MAX ? (Word)count : keys.mask;
    return keys;
}

/* One entry for each type in the list that some door needs. */
static KeyCounts count_keys(const StateLayout *layout, IntList types)
{
    if (types.count == 0) {
        return (KeyCounts){0};
    }
    KeyCounts counted = {JOB_ARRAY(layout->game->job, KeyCount, types.count), 0};
    job_spend(layout->game->job, 4 * (int64_t)types.count);
    for (int32_t i = 0; i < types.count; i++) {
        layout->counts[types.at[i]]++;
    }
    for (int32_t i = 0; i < types.count; i++) {
        int32_t type = types.at[i];
        if (layout->counts[type] > 0 && layout->slots[type].word != NONE) {
            counted.at[counted.count++] = keys_of(layout, type, layout->counts[type]);
        }
        layout->counts[type] = 0;
    }
    return counted;
}

static void place_key_types(StateLayout *layout)
{
    Game *game = layout->game;
    const FloorPlan *plan = game->plan;
    bool *is_needed_twice = JOB_ZEROED(game->job, bool, plan->key_types.count);
    int32_t *last_link = job_nones(game->job, (size_t)plan->key_types.count);
    for (int32_t link = 0; link < plan->links.count; link++) {
        IntList needs = plan->links.at[link].needs;
        for (int32_t i = 0; i < needs.count; i++) {
            bool repeats = last_link[needs.at[i]] == link;
            is_needed_twice[needs.at[i]] |= repeats;
            game->locks_of[needs.at[i]] += !repeats;
            last_link[needs.at[i]] = link;
        }
    }
    int32_t words = STATE_ROOM + 1;
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        bool consumed = plan->key_types.at[type].consumed;
        bool is_counted = game->locks_of[type] > 0 && (consumed || is_needed_twice[type]);
        layout->slots[type] = (KeyCount){type, is_counted ? words++ : NONE, UINT32_MAX, 0, consumed};
    }
    layout->next_bit = words * WORD_BITS;
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        if (game->locks_of[type] > 0 && layout->slots[type].word == NONE) {
            layout->slots[type].word = layout->next_bit / WORD_BITS;
            layout->slots[type].mask = (Word)1 << layout->next_bit % WORD_BITS;
            layout->next_bit++;
        }
    }
}

static Door make_door(StateLayout *layout, const PlanLink *link)
{
    Door door = {count_keys(layout, link->needs), NONE, link->one_way, link->shortcut, false};
    for (int32_t i = 0; i < door.needs.count; i++) {
        door.spends |= door.needs.at[i].consumed;
    }
    door.opened_bit = door.spends || door.shortcut ? layout->next_bit++ : NONE;
    return door;
}

static Word *first_state(const StateLayout *layout)
{
    const Game *game = layout->game;
    const FloorPlan *plan = game->plan;
    Word *state = state_new(game);
    state[STATE_ROOM] = (Word)plan->entrance;
    for (int32_t type = 0; type < plan->key_types.count; type++) {
        if (game->locks_of[type] > 0 && plan->key_types.at[type].held > 0) {
            KeyCount held = keys_of(layout, type, plan->key_types.at[type].held);
            add_keys(state, &held);
        }
    }
    if (has_untaken_keys(game, state, plan->entrance)) {
        take_keys(game, state, plan->entrance);
    }
    return state;
}

Game game_new(const FloorPlan *plan, Job *job)
{
    int32_t types = plan->key_types.count;
    job_spend(job, 8 * ((int64_t)plan->rooms.count + plan->links.count + types));
    Game game = {.job = job,
                 .plan = plan,
                 .doors = JOB_ARRAY(job, Door, plan->links.count),
                 .stashes = JOB_ARRAY(job, Stash, plan->rooms.count),
                 .locks_of = JOB_ZEROED(job, int32_t, types)};
    StateLayout layout = {&game, JOB_ARRAY(job, KeyCount, types), JOB_ZEROED(job, int32_t, types), 0};
    place_key_types(&layout);
    Edge *edges = JOB_ARRAY(job, Edge, plan->links.count);
    for (int32_t i = 0; i < plan->links.count; i++) {
        edges[i] = (Edge){plan->links.at[i].from, plan->links.at[i].to};
        game.doors[i] = make_door(&layout, &plan->links.at[i]);
    }
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        KeyCounts keys = count_keys(&layout, plan->rooms.at[room].gives);
        game.stashes[room] = (Stash){keys, keys.count > 0 ? layout.next_bit++ : NONE};
    }
    game.graph = graph_build(job, plan->rooms.count, edges, plan->links.count);
    game.word_count = (layout.next_bit + WORD_BITS - 1) / WORD_BITS;
    game.start = first_state(&layout);
    return game;
}

void take_keys(const Game *game, Word *state, int32_t room)
{
    const Stash *stash = &game->stashes[room];
    state_set(state, stash->taken_bit);
    for (int32_t i = 0; i < stash->keys.count; i++) {
        add_keys(state, &stash->keys.at[i]);
    }
}

void open_door(const Door *door, Word *state)
{
    state_set(state, door->opened_bit);
    for (int32_t i = 0; i < door->needs.count; i++) {
        state[door->needs.at[i].word] -= door->needs.at[i].consumed ? door->needs.at[i].amount : 0;
    }
}

void game_give_up(const Game *game)
{
    job_fail(game->job, ERROR_LIMIT_EXCEEDED, "/graph",
             "%s: the limit is %d states of play, or fewer if the mission is very large. %s fewer consumed "
             "keys, one-way doors or shortcuts.",
             game->is_known_to_strand
                 ? "The mission can strand the player, but has too many walks to find a shortest that does"
                 : "The mission can be played in too many ways to judge",
             LIMIT_PLAY_STATES,
             game->is_known_to_strand ? "Add keys or ways back, set allowSoftlocks, or use" : "Use");
    job_abandon(game->job);
}

void game_spend(Game *game, int64_t steps)
{
    job_spend(game->job, steps);
    game->steps_spent += steps;
    if (game->steps_spent > LIMIT_PLAY_STEPS) {
        game_give_up(game);
    }
}
