/* The order of one attempt: the main path, then loops, side rooms and growth in turn, then the typed rooms.
 */
#include "dungeon/layout/draft.h"
#include "dungeon/layout/grid_plan.h"

#include <stdlib.h>

enum { MOST_DRAWS_FOR_A_FORK = 24 };

static void list_walls(Draft *draft)
{
    for (; draft->listed < draft->lattice.nodes.count; draft->listed++) {
        Sides walls = ALL_SIDES & ~draft_node(draft, draft->listed)->doors;
        for (; walls; walls &= walls - 1) {
            draft->walls.at[draft->walls.count++] = draft->listed * SIDE_COUNT + (int32_t)sides_first(walls);
        }
    }
}

/* Draws a wall evenly. When dead ends are running short, it passes over theirs: only a fork makes one more.
 */
static int32_t draw_wall(Draft *draft)
{
    bool wants_fork = 2 * draft_missing_dead_ends(draft) > draft_spare(draft);
    int32_t drawn = rng_below(draft->rng, draft->walls.count);
    for (int32_t i = 0; wants_fork && i < MOST_DRAWS_FOR_A_FORK; i++) {
        if (sides_count(draft_node(draft, draft->walls.at[drawn] / SIDE_COUNT)->doors) != 1) {
            break;
        }
        draft_spend(draft, 3);
        drawn = rng_below(draft->rng, draft->walls.count);
    }
    return drawn;
}

static bool on_fishbone(Fishbone fishbone, Point cell)
{
    int32_t along = fishbone.is_upright ? cell.y : cell.x;
    int32_t out = abs(fishbone.is_upright ? cell.x : cell.y);
    return out == 0 || (along + fishbone.phase) % 3 == 0
           || (out > 1 && (along + out + fishbone.phase / 3) % 2 == 0);
}

static void forget_dropped_walls(Draft *draft)
{
    draft->walls.count = draft->listed = 0;
}

/*
 * Adds a room behind a wall. A cell that touches exactly one room lies behind exactly one wall, and a cell
 * that is refused once stays so. Dropping such walls as they are drawn thus leaves the draw even over the
 * cells.
 */
static bool grow_from_wall(Draft *draft, int32_t role)
{
    list_walls(draft);
    while (draft->walls.count > 0) {
        int32_t drawn = draw_wall(draft);
        int32_t node = draft->walls.at[drawn] / SIDE_COUNT;
        Side side = (Side)(draft->walls.at[drawn] % SIDE_COUNT);
        draft->walls.at[drawn] = draft->walls.at[--draft->walls.count];
        if (draft->style.fishbone.is_used
            && !on_fishbone(draft->style.fishbone, lattice_beside(&draft->lattice, node, side))) {
            continue;
        }
        bool draws = draft->brief->draws_doors && role == ROLE_NORMAL && draft_is_open(draft, node, side);
        if ((draws && draft_draw_doors(draft, node, side_bit(side)))
            || draft_branch(draft, node, side, role) != NONE) {
            return true;
        }
    }
    return false;
}

/* Lets each room draw its doors once, and opens a wall when all have drawn. False if the map is jammed. */
static bool grow(Draft *draft)
{
    int32_t rooms = draft->lattice.rooms;
    bool draws = draft->brief->draws_doors && !draft->style.tight;
    while (draws && draft->lattice.rooms == rooms && draft->drawn < draft->lattice.nodes.count) {
        draft_draw_doors(draft, draft->drawn++, 0);
    }
    if (draft->lattice.rooms > rooms || grow_from_wall(draft, ROLE_NORMAL)) {
        return true;
    }
    if (!draft->style.fishbone.is_used) {
        return false;
    }
    draft->style.fishbone.is_used = false;
    forget_dropped_walls(draft);
    return grow_from_wall(draft, ROLE_NORMAL);
}

static int32_t branch_anywhere(Draft *draft, int32_t node, int32_t role)
{
    int32_t offset = rng_below(draft->rng, SIDE_COUNT);
    int32_t added = NONE;
    for (int32_t i = 0; i < SIDE_COUNT && added == NONE; i++) {
        added = draft_branch(draft, node, (Side)((offset + i) % SIDE_COUNT), role);
    }
    return added;
}

/* Gives a stretch of the main path a side room for its key. */
static void add_key_room(Draft *draft, int32_t stretch)
{
    const Spine *spine = &draft->spine;
    int32_t locks = draft->brief->spec->locks;
    int32_t start = spine->length * stretch / locks;
    int32_t steps = spine->length * (stretch + 1) / locks - start;
    int32_t offset = rng_below(draft->rng, (steps + 1) / 2);
    for (int32_t i = 0; i < steps && !spine->has_side[stretch]; i++) {
        branch_anywhere(draft, spine->nodes[start + (offset + i) % steps], ROLE_NORMAL);
    }
}

/* Spends the spare rooms. Loops come at even intervals, so that they lie all over the map. */
static Lack fill(Draft *draft)
{
    const DungeonSpec *spec = draft->brief->spec;
    int32_t interval =
        draft->style.tight ? spec->rooms : max32(LONGEST_DETOUR, draft_spare(draft) / (spec->loops + 1));
    int32_t patience = 24 + spec->loops;
    int32_t stretch = 0;
    /* Later keys can fall back on earlier side rooms, so the first one comes even before the loops. */
    if (spec->locks && !draft->style.tight
        && draft_spare(draft) + draft_missing_dead_ends(draft) > 2 * draft->loops_left) {
        add_key_room(draft, stretch++);
    }
    while (draft->loops_left > 0 || draft->lattice.rooms + draft->promised < spec->rooms) {
        if (draft->loops_left > 0 && draft_spare(draft) <= interval * draft->loops_left) {
            if (!add_loop(draft) && (patience-- == 0 || !grow_from_wall(draft, ROLE_NORMAL))) {
                return LACKS_LOOPS;
            }
        } else if (stretch < spec->locks && !draft->style.tight) {
            add_key_room(draft, stretch++);
        } else if (!grow(draft)) {
            return draft_missing_dead_ends(draft) ? LACKS_SPECIALS : LACKS_ROOMS;
        }
    }
    return LACKS_NOTHING;
}

/* The rooms that one more room of a role takes at worst, with the fork that leads to it. */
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
    forget_dropped_walls(draft);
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
            draft->boss = branch_anywhere(draft, node, ROLE_BOSS);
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
    return fill(draft);
}

Lack grow_draft(Draft *draft)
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
    Lack lack = fill(draft);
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
    return count_secret_cells(draft->job, &draft->lattice, draft->boss, secrets) < secrets ? LACKS_SECRETS
                                                                                           : LACKS_NOTHING;
}
