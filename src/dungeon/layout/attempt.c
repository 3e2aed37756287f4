/* The order of one attempt: the main path, then growth, then the rooms that have a role. */
#include "dungeon/layout/draft.h"
#include "dungeon/layout/grid_plan.h"

/* The rooms that one more room of a role takes, with those that close its other doors. */
static int32_t rooms_for(const Draft *draft, int32_t role)
{
    int32_t least = NEVER_CLOSES;
    for (Side side = NORTH; side <= WEST; side++) {
        least = min32(least, fitting_cost(&draft->costs, draft_rule(draft, role), side_bit(side)));
    }
    return 1 + least;
}

static int32_t typed_count(const Draft *draft, int32_t special)
{
    const Brief *brief = draft->brief;
    return brief->special_rules && brief->special_rules[special].fits
               ? brief->spec->specials.at[special].count
               : 0;
}

/* Takes normal rooms whose doors suit a special, and builds the rest. */
static bool type_special(Draft *draft, int32_t special)
{
    int32_t role = ROLE_SPECIAL + special;
    int32_t wanted = typed_count(draft, special);
    int32_t cost = rooms_for(draft, role);
    ArenaMark mark = job_mark(draft->job);
    IntList suited = {JOB_ARRAY(draft->job, int32_t, draft->lattice.nodes.count), 0};
    draft_spend(draft, draft->lattice.nodes.count);
    for (int32_t node = 0; node < draft->lattice.nodes.count; node++) {
        const Node *room = draft_node(draft, node);
        if (room->role == ROLE_NORMAL && door_sets_have(draft_rule(draft, role)->fits, room->doors)) {
            suited.at[suited.count++] = node;
        }
    }
    for (; wanted > 0 && suited.count > 0; wanted--) {
        int32_t drawn = rng_below(draft->rng, suited.count);
        lattice_set_role(&draft->lattice, suited.at[drawn], role);
        suited.at[drawn] = suited.at[--suited.count];
        draft->promised -= cost;
    }
    job_release(draft->job, mark);
    for (; wanted > 0; wanted--) {
        draft->promised -= cost;
        if (!grow_from_wall(draft, role)) {
            return false;
        }
    }
    /* A wall that did not suit this role may suit another. */
    draft_restore_walls(draft);
    return true;
}

/* Where the main path does not end in the boss room, finds one beyond all locks. Dead ends come first. */
static bool settle_boss(Draft *draft)
{
    const DungeonSpec *spec = draft->brief->spec;
    int32_t count = draft->lattice.nodes.count;
    int32_t deepest = 0;
    draft_spend(draft, 3 * count);
    for (int32_t node = 0; node < count; node++) {
        deepest = max32(deepest, draft_node(draft, node)->depth);
    }
    bool adds = draft->style.boss == BOSS_ADDED_LAST;
    int32_t least_depth = spec->boss_rule == BOSS_LAST ? min32(deepest, 2) - adds : deepest - adds;
    least_depth = max32(least_depth, spec->rooms >= 6 ? 2 - adds : 0);
    int32_t fewest_doors = SIDE_COUNT + 1;
    draft->promised -= adds;
    for (int32_t node = count - 1; node >= 0 && !(adds && draft->boss != NONE); node--) {
        const Node *room = draft_node(draft, node);
        if (room->depth < least_depth || room->fork < draft->spine.length) {
            continue;
        }
        if (adds) {
            draft->boss = draft_branch_anywhere(draft, node, ROLE_BOSS);
        } else if (room->role == ROLE_NORMAL && sides_count(room->doors) < fewest_doors
                   && door_sets_have(draft->brief->rules[ROLE_BOSS].fits, room->doors)) {
            fewest_doors = sides_count(room->doors);
            draft->boss = node;
        }
    }
    if (draft->boss != NONE) {
        lattice_set_role(&draft->lattice, draft->boss, ROLE_BOSS);
    }
    return draft->boss != NONE;
}

/* From here on no room may be deeper than the boss. False if one is already. */
static bool cap_depth(Draft *draft)
{
    if (draft->brief->spec->boss_rule == BOSS_FARTHEST) {
        draft->max_depth = draft_node(draft, draft->boss)->depth;
    }
    for (int32_t node = 0; node < draft->lattice.nodes.count; node++) {
        if (draft_node(draft, node)->depth > draft->max_depth) {
            return false;
        }
    }
    return true;
}

static void make_promises(Draft *draft)
{
    const DungeonSpec *spec = draft->brief->spec;
    draft->promised = draft->style.boss == BOSS_ADDED_LAST;
    for (int32_t i = 0; i < spec->specials.count; i++) {
        int32_t typed = typed_count(draft, i);
        draft->promised += typed ? typed * rooms_for(draft, ROLE_SPECIAL + i) : 0;
        draft->dead_ends += spec->specials.at[i].dead_end ? spec->specials.at[i].count - typed : 0;
    }
}

static Lack add_typed_rooms(Draft *draft)
{
    for (int32_t i = 0; i < draft->brief->spec->specials.count; i++) {
        if (typed_count(draft, i) && !type_special(draft, i)) {
            return LACKS_SPECIALS;
        }
    }
    return spend_spare_rooms(draft);
}

Lack complete_draft(Draft *draft)
{
    const DungeonSpec *spec = draft->brief->spec;
    Lack lacks_depth = spec->locks ? LACKS_LOCKS : LACKS_ROOMS;
    make_promises(draft);
    if (draft->style.ring > 0 && !lay_ring(draft)) {
        return LACKS_LOOPS;
    }
    if (draft->style.path_length > 0 && !lay_spine(draft)) {
        return lacks_depth;
    }
    if (draft->boss != NONE && !cap_depth(draft)) {
        return lacks_depth;
    }
    Lack lack = spend_spare_rooms(draft);
    if (lack == LACKS_NOTHING && draft->brief->special_rules) {
        lack = add_typed_rooms(draft);
    }
    if (lack != LACKS_NOTHING || draft->brief->even_draw) {
        return lack;
    }
    if (draft->boss == NONE && !(settle_boss(draft) && cap_depth(draft))) {
        return lacks_depth;
    }
    if (draft_missing_dead_ends(draft)) {
        return LACKS_SPECIALS;
    }
    int32_t secrets = spec->secret_rooms;
    int32_t cells = count_secret_cells(draft->job, &draft->lattice, draft->boss, secrets);
    return cells < secrets ? LACKS_SECRETS : LACKS_NOTHING;
}
