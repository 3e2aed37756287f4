/* Growth around the main path, or around the entrance alone. */
#include "dungeon/layout/draft.h"

#include <stdlib.h>

enum { MOST_DRAWS_FOR_A_FORK = 24, PATIENCE_FOR_LOOPS = 24 };

static void list_walls(Draft *draft)
{
    for (; draft->listed < draft->lattice.nodes.count; draft->listed++) {
        Sides walls = ALL_SIDES & ~draft_node(draft, draft->listed)->doors;
        for (; walls; walls &= walls - 1) {
            draft->walls.at[draft->walls.count++] = draft->listed * SIDE_COUNT + (int32_t)sides_first(walls);
        }
    }
}

/* Draws a wall evenly, unless dead ends run short: only a fork makes one more of those. */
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

/*
 * Adds a room behind a wall. A cell that touches exactly one room lies behind exactly one wall, and a cell
 * that is refused once stays so. Dropping such walls as they are drawn thus leaves the draw even over the
 * cells.
 */
bool grow_from_wall(Draft *draft, int32_t role)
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
    draft_restore_walls(draft);
    return grow_from_wall(draft, ROLE_NORMAL);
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
        draft_branch_anywhere(draft, spine->nodes[start + (offset + i) % steps], ROLE_NORMAL);
    }
}

/* Loops come at even intervals, so that they lie all over the map. */
Lack spend_spare_rooms(Draft *draft)
{
    const DungeonSpec *spec = draft->brief->spec;
    int32_t interval =
        draft->style.tight ? spec->rooms : max32(LONGEST_DETOUR, draft_spare(draft) / (spec->loops + 1));
    int32_t patience = PATIENCE_FOR_LOOPS + spec->loops;
    int32_t stretch = 0;
    /* Later keys can fall back on earlier side rooms, so the first one comes even before the loops. */
    if (spec->locks && !draft->style.tight
        && draft_spare(draft) + draft_missing_dead_ends(draft) > 2 * draft->loops_left) {
        add_key_room(draft, stretch++);
    }
    while (draft->loops_left > 0 || draft->lattice.rooms + draft->promised < spec->rooms) {
        if (draft->loops_left > 0 && draft_spare(draft) <= interval * draft->loops_left) {
            if (!add_loop(draft)
                && (patience-- == 0 || draft->effort_left < 0 || !grow_from_wall(draft, ROLE_NORMAL))) {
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
