#include "progression/every_order.h"

#include "base/names.h"
#include "graph/graph.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int32_t room;
    uint64_t key_rooms, opened;
} State;

typedef struct {
    const DungeonSpec *spec;
    const Dungeon *floor;
    int32_t withheld;
} Rules;

static uint64_t bit(int32_t index)
{
    return UINT64_C(1) << index;
}

static void enter(const Rules *rules, State *state, int32_t room)
{
    state->room = room;
    for (int32_t i = 0; i < rules->floor->keys.count; i++) {
        state->key_rooms |= rules->floor->keys.at[i].mark.room == room ? bit(room) : 0;
    }
}

static int32_t in_hand(const Rules *rules, State state, int32_t type)
{
    int32_t count = rules->spec->key_types.at[type].held;
    for (int32_t i = 0; i < rules->floor->keys.count && type != rules->withheld; i++) {
        Key key = rules->floor->keys.at[i];
        count += key.lock == type + 1 && (state.key_rooms & bit(key.mark.room));
    }
    for (int32_t i = 0; i < rules->floor->links.count; i++) {
        count -= (state.opened & bit(i)) && rules->floor->links.at[i].lock == type + 1;
    }
    return count;
}

static bool cross(const Rules *rules, State *state, int32_t index)
{
    const Link *link = &rules->floor->links.at[index];
    bool is_open = state->opened & bit(index);
    if (link->from != state->room
        && (link->to != state->room || link->one_way || (link->shortcut && !is_open))) {
        return false;
    }
    if (link->lock && !is_open && in_hand(rules, *state, link->needs.at[0]) < 1) {
        return false;
    }
    if (link->shortcut || (link->lock && rules->spec->key_types.at[link->needs.at[0]].consumed)) {
        state->opened |= bit(index);
    }
    enter(rules, state, link->from + link->to - state->room);
    return true;
}

static bool skips_lasting_key(const Rules *rules, State state)
{
    bool lacks_earlier = false;
    for (int32_t type = 0; type < rules->spec->key_types.count; type++) {
        const KeyTypeSpec *key = &rules->spec->key_types.at[type];
        if (!key->consumed && key->locks > 0) {
            if (lacks_earlier && in_hand(rules, state, type) > 0) {
                return true;
            }
            lacks_earlier |= in_hand(rules, state, type) == 0;
        }
    }
    return false;
}

enum { MOST_STATES = 1 << 14 };

typedef struct {
    LIST(State) states;
    EdgeList moves;
} Plays;

static Plays explore(Job *job, const Rules *rules, int32_t last_room)
{
    Plays plays = {0};
    NameIndex known = names_new(job, MOST_STATES);
    *LIST_PUSH(job, plays.states) = (State){0};
    enter(rules, plays.states.at, rules->floor->entrance.room);
    for (int32_t i = 0; i < plays.states.count; i++) {
        for (int32_t link = 0; link < rules->floor->links.count && plays.states.at[i].room != last_room;
             link++) {
            State next = plays.states.at[i];
            if (!cross(rules, &next, link)) {
                continue;
            }
            const char *name =
                job_format(job, "%d %" PRIx64 " %" PRIx64, next.room, next.key_rooms, next.opened);
            int32_t index = names_add(&known, name, plays.states.count);
            if (index == plays.states.count) {
                if (index == MOST_STATES - 1) {
                    fputs("The floor has too many states of play.\n", stderr);
                    exit(EXIT_FAILURE);
                }
                *LIST_PUSH(job, plays.states) = next;
            }
            *LIST_PUSH(job, plays.moves) = (Edge){i, index};
        }
    }
    return plays;
}

/* The states are listed breadth first. */
static int32_t count_rooms_to_first_win(Job *job, const Plays *plays, int32_t boss)
{
    int32_t *links = job_nones(job, (size_t)plays->states.count);
    links[0] = 0;
    for (int32_t i = 0; i < plays->moves.count; i++) {
        Edge move = plays->moves.at[i];
        links[move.to] = links[move.to] == NONE ? links[move.from] + 1 : links[move.to];
        if (plays->states.at[move.to].room == boss) {
            return links[move.to] + 1;
        }
    }
    return NONE;
}

PlayVerdict play_every_order(Job *job, const DungeonSpec *spec, const Dungeon *floor, int32_t withheld)
{
    Rules rules = {spec, floor, withheld};
    PlayVerdict verdict = {.finds_lasting_keys_in_order = true};
    Plays plays = explore(job, &rules, floor->boss.room);
    bool *can_win = JOB_ZEROED(job, bool, plays.states.count);
    for (int32_t i = 0; i < plays.states.count; i++) {
        can_win[i] = plays.states.at[i].room == floor->boss.room;
        verdict.finds_lasting_keys_in_order &= !skips_lasting_key(&rules, plays.states.at[i]);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = plays.moves.count - 1; i >= 0; i--) {
            changed |= can_win[plays.moves.at[i].to] && !can_win[plays.moves.at[i].from];
            can_win[plays.moves.at[i].from] |= can_win[plays.moves.at[i].to];
        }
    }
    verdict.wins = can_win[0];
    verdict.shortest_win = count_rooms_to_first_win(job, &plays, floor->boss.room);
    verdict.strands = memchr(can_win, false, (size_t)plays.states.count) != NULL;
    bool *entered = JOB_ZEROED(job, bool, floor->rooms.count);
    plays = explore(job, &rules, NONE);
    for (int32_t i = 0; i < plays.states.count; i++) {
        entered[plays.states.at[i].room] = true;
    }
    verdict.enters_every_room = memchr(entered, false, (size_t)floor->rooms.count) == NULL;
    return verdict;
}

bool walk_wins(const DungeonSpec *spec, const Dungeon *floor, IntList walk, int32_t skip_from,
               int32_t skip_to)
{
    Rules rules = {spec, floor, NONE};
    State state = {0};
    enter(&rules, &state, floor->entrance.room);
    bool legal = walk.at[0] == state.room;
    for (int32_t step = 1; step < walk.count && legal; step++) {
        legal = step > skip_from && step <= skip_to;
        for (int32_t i = 0; i < floor->links.count && !legal && state.room != floor->boss.room; i++) {
            const Link *link = &floor->links.at[i];
            legal = link->from + link->to == state.room + walk.at[step] && cross(&rules, &state, i);
        }
    }
    return legal && state.room == floor->boss.room;
}

/* Whether the boss can be reached with this link walled up and every other lock open. */
static bool can_be_left_shut(const Dungeon *floor, int32_t shut)
{
    bool reached[64] = {0};
    reached[floor->entrance.room] = true;
    for (int32_t i = 0; i < floor->rooms.count * floor->links.count; i++) {
        const Link *link = &floor->links.at[i % floor->links.count];
        if (i % floor->links.count != shut && !link->secret) {
            reached[link->to] |= reached[link->from];
            reached[link->from] |= reached[link->to] && !link->one_way && !link->shortcut;
        }
    }
    return reached[floor->boss.room];
}

bool has_lock_aside(const Dungeon *floor)
{
    for (int32_t i = 0; i < floor->links.count; i++) {
        if (floor->links.at[i].lock && can_be_left_shut(floor, i)) {
            return true;
        }
    }
    return false;
}
