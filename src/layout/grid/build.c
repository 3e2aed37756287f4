/* The order of one attempt: the main path, then growth, then the rooms that have a role. */
#include "layout/grid/attempt.h"
#include "layout/grid/grid_plan.h"

/* The rooms that one more room of a role takes, with those that close its other doors. */
static int32_t rooms_for(const Attempt *attempt, int32_t role)
{
    int32_t least = NEVER_CLOSES;
    for (Side side = NORTH; side <= WEST; side++) {
        least = min32(least, fitting_cost(&attempt->costs, attempt_rule(attempt, role), side_bit(side)));
    }
    return 1 + least;
}

static int32_t typed_count(const Attempt *attempt, int32_t special)
{
    const GridConstraints *constraints = attempt->constraints;
    return constraints->special_rules && constraints->special_rules[special].fits
               ? constraints->spec->specials.at[special].count
               : 0;
}

/* Takes normal rooms whose doors suit a special, and builds the rest. */
static bool type_special(Attempt *attempt, int32_t special)
{
    int32_t role = ROLE_SPECIAL + special;
    int32_t wanted = typed_count(attempt, special);
    int32_t cost = rooms_for(attempt, role);
    ArenaMark mark = job_mark(attempt->job);
    IntList suited = {JOB_ARRAY(attempt->job, int32_t, attempt->lattice.nodes.count), 0};
    attempt_use_effort(attempt, attempt->lattice.nodes.count);
    for (int32_t node = 0; node < attempt->lattice.nodes.count; node++) {
        const Node *room = attempt_node(attempt, node);
        if (room->role == ROLE_NORMAL && door_sets_have(attempt_rule(attempt, role)->fits, room->doors)) {
            suited.at[suited.count++] = node;
        }
    }
    for (; wanted > 0 && suited.count > 0; wanted--) {
        int32_t drawn = rng_below(attempt->rng, suited.count);
        lattice_set_role(&attempt->lattice, suited.at[drawn], role);
        suited.at[drawn] = suited.at[--suited.count];
        attempt->promised -= cost;
    }
    job_release(attempt->job, mark);
    for (; wanted > 0; wanted--) {
        attempt->promised -= cost;
        if (!grow_from_wall(attempt, role)) {
            return false;
        }
    }
    /* A wall that did not suit this role may suit another. */
    attempt_restore_walls(attempt);
    return true;
}

/* Where the main path does not end in the boss room, finds one beyond all locks. Dead ends come first. */
static bool settle_boss(Attempt *attempt)
{
    const DungeonSpec *spec = attempt->constraints->spec;
    int32_t count = attempt->lattice.nodes.count;
    int32_t deepest = 0;
    attempt_use_effort(attempt, 3 * count);
    for (int32_t node = 0; node < count; node++) {
        deepest = max32(deepest, attempt_node(attempt, node)->depth);
    }
    bool adds = attempt->strategy.boss == BOSS_ADDED_LAST;
    int32_t least_depth = spec->boss_rule == BOSS_LAST ? min32(deepest, 2) - adds : deepest - adds;
    least_depth = max32(least_depth, spec->rooms >= 6 ? 2 - adds : 0);
    int32_t fewest_doors = SIDE_COUNT + 1;
    attempt->promised -= adds;
    for (int32_t node = count - 1; node >= 0 && !(adds && attempt->boss != NONE); node--) {
        const Node *room = attempt_node(attempt, node);
        if (room->depth < least_depth || room->fork < attempt->spine.length) {
            continue;
        }
        if (adds) {
            attempt->boss = attempt_branch_anywhere(attempt, node, ROLE_BOSS);
        } else if (room->role == ROLE_NORMAL && sides_count(room->doors) < fewest_doors
                   && door_sets_have(attempt->constraints->rules[ROLE_BOSS].fits, room->doors)) {
            fewest_doors = sides_count(room->doors);
            attempt->boss = node;
        }
    }
    if (attempt->boss != NONE) {
        lattice_set_role(&attempt->lattice, attempt->boss, ROLE_BOSS);
    }
    return attempt->boss != NONE;
}

/* From here on no room may be deeper than the boss. False if one is already. */
static bool cap_depth(Attempt *attempt)
{
    if (attempt->constraints->spec->boss_rule == BOSS_FARTHEST) {
        attempt->max_depth = attempt_node(attempt, attempt->boss)->depth;
    }
    for (int32_t node = 0; node < attempt->lattice.nodes.count; node++) {
        if (attempt_node(attempt, node)->depth > attempt->max_depth) {
            return false;
        }
    }
    return true;
}

static void make_promises(Attempt *attempt)
{
    const DungeonSpec *spec = attempt->constraints->spec;
    attempt->promised = attempt->strategy.boss == BOSS_ADDED_LAST;
    for (int32_t i = 0; i < spec->specials.count; i++) {
        int32_t typed = typed_count(attempt, i);
        attempt->promised += typed ? typed * rooms_for(attempt, ROLE_SPECIAL + i) : 0;
        attempt->dead_ends += spec->specials.at[i].dead_end ? spec->specials.at[i].count - typed : 0;
    }
}

static Unmet add_typed_rooms(Attempt *attempt)
{
    for (int32_t i = 0; i < attempt->constraints->spec->specials.count; i++) {
        if (typed_count(attempt, i) && !type_special(attempt, i)) {
            return UNMET_SPECIALS;
        }
    }
    return spend_spare_rooms(attempt);
}

Unmet build_lattice(Attempt *attempt)
{
    const DungeonSpec *spec = attempt->constraints->spec;
    Unmet depth_unmet = spec->locks ? UNMET_LOCKS : UNMET_ROOMS;
    make_promises(attempt);
    if (attempt->strategy.ring > 0 && !lay_ring(attempt)) {
        return UNMET_LOOPS;
    }
    if (attempt->strategy.path_length > 0 && !lay_spine(attempt)) {
        return depth_unmet;
    }
    if (attempt->boss != NONE && !cap_depth(attempt)) {
        return depth_unmet;
    }
    Unmet unmet = spend_spare_rooms(attempt);
    if (unmet == UNMET_NOTHING && attempt->constraints->special_rules) {
        unmet = add_typed_rooms(attempt);
    }
    if (unmet != UNMET_NOTHING || attempt->constraints->even_draw) {
        return unmet;
    }
    if (attempt->boss == NONE && !(settle_boss(attempt) && cap_depth(attempt))) {
        return depth_unmet;
    }
    if (attempt_missing_dead_ends(attempt)) {
        return UNMET_SPECIALS;
    }
    int32_t secrets = spec->secret_rooms;
    int32_t cells = count_secret_cells(attempt->job, &attempt->lattice, secrets);
    return cells < secrets ? UNMET_SECRETS : UNMET_NOTHING;
}
