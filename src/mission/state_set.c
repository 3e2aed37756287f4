#include "mission/state_set.h"

#include "mission/solver.h"

enum { FIRST_CAPACITY = 64 };

void *take_for_search(Game *game, size_t bytes)
{
    game->bytes_kept += (int64_t)bytes;
    if (game->bytes_kept > LIMIT_PLAY_BYTES) {
        game_give_up(game);
    }
    return job_take(game->job, bytes, 1);
}

static Visit **empty_slots(Game *game, int32_t count)
{
    size_t bytes = (size_t)count * sizeof(Visit *);
    return (Visit **)memset(take_for_search(game, bytes), 0, bytes);
}

StateSet state_set_new(Game *game)
{
    return (StateSet){game, empty_slots(game, FIRST_CAPACITY), 0, FIRST_CAPACITY};
}

static void grow(StateSet *set)
{
    int32_t capacity = 4 * set->capacity;
    uint32_t mask = (uint32_t)capacity - 1;
    Visit **slots = empty_slots(set->game, capacity);
    for (int32_t i = 0; i < set->capacity; i++) {
        if (set->slots[i]) {
            uint32_t slot = set->slots[i]->hash & mask;
            while (slots[slot]) {
                slot = (slot + 1) & mask;
            }
            slots[slot] = set->slots[i];
        }
    }
    set->slots = slots;
    set->capacity = capacity;
}

static uint32_t hash_of(const Word *state, int32_t word_count)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < word_count; i++) {
        hash = (hash ^ hash >> 32 ^ state[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return (uint32_t)(hash >> 32);
}

Visit *state_set_add(StateSet *set, const Word *state, bool *is_new)
{
    Game *game = set->game;
    size_t bytes = (size_t)game->word_count * sizeof(Word);
    uint32_t hash = hash_of(state, game->word_count);
    uint32_t mask = (uint32_t)set->capacity - 1;
    uint32_t slot = hash & mask;
    game_spend(game, 16 + game->word_count);
    for (; set->slots[slot]; slot = (slot + 1) & mask) {
        if (set->slots[slot]->hash == hash && memcmp(set->slots[slot]->state, state, bytes) == 0) {
            *is_new = false;
            return set->slots[slot];
        }
    }
    if (++game->states_kept > LIMIT_PLAY_STATES) {
        game_give_up(game);
    }
    Visit *visit = take_for_search(game, sizeof(Visit) + bytes);
    *visit = (Visit){.hash = hash};
    memcpy(visit->state, state, bytes);
    set->slots[slot] = visit;
    if (2 * ++set->count > set->capacity) {
        grow(set);
    }
    *is_new = true;
    return visit;
}

IntList walk_to(const Visit *visit, Job *job)
{
    IntList walk = {0};
    for (const Visit *at = visit; at; at = at->parent) {
        walk.count++;
    }
    walk.at = JOB_ARRAY(job, int32_t, walk.count);
    for (int32_t i = walk.count - 1; visit; visit = visit->parent) {
        walk.at[i--] = state_room(visit->state);
    }
    return walk;
}
