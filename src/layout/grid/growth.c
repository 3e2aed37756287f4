/* Growth around the main path, or around the entrance alone. */
#include "layout/grid/attempt.h"

#include <stdlib.h>

enum { MOST_DRAWS_FOR_A_FORK = 24, PATIENCE_FOR_LOOPS = 24 };

static void list_walls(Attempt *attempt)
{
    for (; attempt->listed < attempt->lattice.nodes.count; attempt->listed++) {
        Sides walls = ALL_SIDES & ~attempt_node(attempt, attempt->listed)->doors;
        for (; walls; walls &= walls - 1) {
            attempt->walls.at[attempt->walls.count++] =
                attempt->listed * SIDE_COUNT + (int32_t)sides_first(walls);
        }
    }
}

/* Draws a wall evenly, unless dead ends run short: only a fork makes one more of those. */
static int32_t draw_wall(Attempt *attempt)
{
    bool wants_fork = 2 * attempt_missing_dead_ends(attempt) > attempt_spare(attempt);
    int32_t drawn = rng_below(attempt->rng, attempt->walls.count);
    for (int32_t i = 0; wants_fork && i < MOST_DRAWS_FOR_A_FORK; i++) {
        if (sides_count(attempt_node(attempt, attempt->walls.at[drawn] / SIDE_COUNT)->doors) != 1) {
            break;
        }
        attempt_use_effort(attempt, 3);
        drawn = rng_below(attempt->rng, attempt->walls.count);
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

/*
 * Adds a room behind a wall. A cell that touches exactly one room lies behind exactly one wall, and a cell
 * that is refused once stays so. Dropping such walls as they are drawn thus leaves the draw even over the
 * cells.
 */
bool grow_from_wall(Attempt *attempt, int32_t role)
{
    list_walls(attempt);
    while (attempt->walls.count > 0) {
        int32_t drawn = draw_wall(attempt);
        int32_t node = attempt->walls.at[drawn] / SIDE_COUNT;
        Side side = (Side)(attempt->walls.at[drawn] % SIDE_COUNT);
        attempt->walls.at[drawn] = attempt->walls.at[--attempt->walls.count];
        if (attempt->strategy.fishbone.is_used
            && !on_fishbone(attempt->strategy.fishbone, lattice_beside(&attempt->lattice, node, side))) {
            continue;
        }
        bool draws =
            attempt->constraints->draws_doors && role == ROLE_NORMAL && attempt_is_open(attempt, node, side);
        if ((draws && attempt_draw_doors(attempt, node, side_bit(side)))
            || attempt_branch(attempt, node, side, role) != NONE) {
            return true;
        }
    }
    return false;
}

/* Lets each room draw its doors once, and opens a wall when all have drawn. False if the map is jammed. */
static bool grow(Attempt *attempt)
{
    int32_t rooms = attempt->lattice.rooms;
    bool draws = attempt->constraints->draws_doors && !attempt->strategy.tight;
    while (draws && attempt->lattice.rooms == rooms && attempt->drawn < attempt->lattice.nodes.count) {
        attempt_draw_doors(attempt, attempt->drawn++, 0);
    }
    if (attempt->lattice.rooms > rooms || grow_from_wall(attempt, ROLE_NORMAL)) {
        return true;
    }
    if (!attempt->strategy.fishbone.is_used) {
        return false;
    }
    attempt->strategy.fishbone.is_used = false;
    attempt_restore_walls(attempt);
    return grow_from_wall(attempt, ROLE_NORMAL);
}

/* Gives a stretch of the main path a side room for its key. */
static void add_key_room(Attempt *attempt, int32_t stretch)
{
    const Spine *spine = &attempt->spine;
    int32_t locks = attempt->constraints->spec->locks;
    int32_t start = spine->length * stretch / locks;
    int32_t steps = spine->length * (stretch + 1) / locks - start;
    int32_t offset = rng_below(attempt->rng, (steps + 1) / 2);
    for (int32_t i = 0; i < steps && !spine->has_side[stretch]; i++) {
        attempt_branch_anywhere(attempt, spine->nodes[start + (offset + i) % steps], ROLE_NORMAL);
    }
}

/* Loops come at even intervals, so that they lie all over the map. */
Unmet spend_spare_rooms(Attempt *attempt)
{
    const DungeonSpec *spec = attempt->constraints->spec;
    int32_t interval = attempt->strategy.tight
                           ? spec->rooms
                           : max32(LONGEST_DETOUR, attempt_spare(attempt) / (spec->loops + 1));
    int32_t patience = PATIENCE_FOR_LOOPS + spec->loops;
    int32_t stretch = 0;
    /* Later keys can fall back on earlier side rooms, so the first one comes even before the loops. */
    if (spec->locks && !attempt->strategy.tight
        && attempt_spare(attempt) + attempt_missing_dead_ends(attempt) > 2 * attempt->loops_left) {
        add_key_room(attempt, stretch++);
    }
    while (attempt->loops_left > 0 || attempt->lattice.rooms + attempt->promised < spec->rooms) {
        if (attempt->loops_left > 0 && attempt_spare(attempt) <= interval * attempt->loops_left) {
            if (!add_loop(attempt)
                && (patience-- == 0 || attempt->effort_left < 0 || !grow_from_wall(attempt, ROLE_NORMAL))) {
                return UNMET_LOOPS;
            }
        } else if (stretch < spec->locks && !attempt->strategy.tight) {
            add_key_room(attempt, stretch++);
        } else if (!grow(attempt)) {
            return attempt_missing_dead_ends(attempt) ? UNMET_SPECIALS : UNMET_ROOMS;
        }
    }
    return UNMET_NOTHING;
}
