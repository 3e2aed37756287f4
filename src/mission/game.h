/* The rules of play: a floor plan made ready for searching, and the states that play can be in. */
#ifndef MISSION_GAME_H
#define MISSION_GAME_H

#include "graph/graph.h"
#include "mission/floor_plan.h"

/*
 * A state of play is an array of words. The first is the player's room. The others hold the keys in hand, and
 * a bit for each room whose keys are taken and for each door that is opened for good.
 */
typedef uint32_t Word;
enum { STATE_ROOM = 0, WORD_BITS = 32 };

/* Keys of one type. A lasting type of which no door needs two is one bit, and any other is a whole word. */
typedef struct {
    int32_t type, word;
    Word mask, amount; /* for a bit, both are that bit */
    bool consumed;
} KeyCount;

typedef LIST(KeyCount) KeyCounts;

typedef struct {
    KeyCounts needs;
    int32_t opened_bit; /* NONE if crossing it changes nothing */
    bool one_way, shortcut, spends;
} Door;

/* Keys that no door needs are left out. */
typedef struct {
    KeyCounts keys;
    int32_t taken_bit; /* NONE if there are no keys */
} Stash;

/* A door in one direction: twice its index, plus 1 if it is crossed from `to` to `from`. */
typedef int32_t Crossing;

typedef struct {
    Job *job;
    const FloorPlan *plan;
    Graph graph;
    Door *doors;        /* by link */
    Stash *stashes;     /* by room */
    int32_t *locks_of;  /* by key type: the doors that need it */
    int32_t word_count; /* of a state */
    Word *start;
    int64_t states_kept, bytes_kept, steps_spent; /* by all searches on this game */
    bool is_known_to_strand;
} Game;

Game game_new(const FloorPlan *plan, Job *job);

_Noreturn void game_give_up(const Game *game);

/* Charges the job, and the solver's own limit. */
void game_spend(Game *game, int64_t steps);

static inline bool state_has(const Word *state, int32_t bit)
{
    return state[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static inline void state_set(Word *state, int32_t bit)
{
    state[bit / WORD_BITS] |= (Word)1 << bit % WORD_BITS;
}

static inline Word *state_new(const Game *game)
{
    return JOB_ZEROED(game->job, Word, game->word_count);
}

static inline void state_copy(const Game *game, Word *to, const Word *from)
{
    memcpy(to, from, (size_t)game->word_count * sizeof *to);
}

static inline int32_t state_room(const Word *state)
{
    return (int32_t)state[STATE_ROOM];
}

/* The crossing that leaves `node` along an arc of `graph`, whose edge stands for `door`. */
static inline Crossing crossing_from(const Graph *graph, int32_t node, Arc arc, int32_t door)
{
    return 2 * door + (graph->edges[arc.edge].from != node);
}

static inline const Door *crossing_door(const Game *game, Crossing crossing)
{
    return &game->doors[crossing / 2];
}

static inline bool is_backwards(Crossing crossing)
{
    return crossing & 1;
}

static inline Crossing reversed(Crossing crossing)
{
    return crossing ^ 1;
}

/* The room that it leads to. */
static inline int32_t crossing_end(const Game *game, Crossing crossing)
{
    Edge ends = game->graph.edges[crossing / 2];
    return is_backwards(crossing) ? ends.from : ends.to;
}

/* Whether the next crossing opens it for good. */
static inline bool door_is_shut(const Door *door, const Word *state)
{
    return door->opened_bit != NONE && !state_has(state, door->opened_bit);
}

static inline bool has_keys(const Word *state, const KeyCount *keys)
{
    return (state[keys->word] & keys->mask) >= keys->amount;
}

static inline bool can_cross(const Game *game, const Word *state, Crossing crossing)
{
    const Door *door = crossing_door(game, crossing);
    if (door->opened_bit != NONE && state_has(state, door->opened_bit)) {
        return !(door->one_way && is_backwards(crossing));
    }
    bool can = !((door->one_way || door->shortcut) && is_backwards(crossing));
    for (int32_t i = 0; can && i < door->needs.count; i++) {
        can = has_keys(state, &door->needs.at[i]);
    }
    return can;
}

static inline bool has_untaken_keys(const Game *game, const Word *state, int32_t room)
{
    return game->stashes[room].taken_bit != NONE && !state_has(state, game->stashes[room].taken_bit);
}

/* Whether the crossing does more than move the player: it takes keys, opens a door for good, or wins. */
static inline bool is_event(const Game *game, const Word *state, Crossing crossing)
{
    int32_t room = crossing_end(game, crossing);
    return room == game->plan->boss || has_untaken_keys(game, state, room)
           || door_is_shut(crossing_door(game, crossing), state);
}

/* For a room that has untaken keys. */
void take_keys(const Game *game, Word *state, int32_t room);

/* For a door that is shut. */
void open_door(const Door *door, Word *state);

/* Makes a move that can_cross allows. */
static inline void cross(const Game *game, Word *state, Crossing crossing)
{
    int32_t room = crossing_end(game, crossing);
    if (door_is_shut(crossing_door(game, crossing), state)) {
        open_door(crossing_door(game, crossing), state);
    }
    if (has_untaken_keys(game, state, room)) {
        take_keys(game, state, room);
    }
    state[STATE_ROOM] = (Word)room;
}

#endif
