#include "layout/grid/attempt.h"

enum { MOST_CLOSING_ROOMS = 32 };

DoorSets attempt_options(const Attempt *attempt, int32_t node, Sides sides)
{
    const Node *room = attempt_node(attempt, node);
    bool held_back = attempt->strategy.beyond_path && room->fork < attempt->spine.length;
    if (room->role == ROLE_PASSAGE || room->doors & sides || held_back) {
        return 0;
    }
    return door_rule_including(attempt_rule(attempt, room->role), room->doors | sides);
}

bool attempt_skips_junction(Attempt *attempt)
{
    Decimal share = attempt->constraints->passage_share;
    return share > 0 && !attempt->strategy.tight && rng_below(attempt->rng, (int32_t)DECIMAL_ONE) < share;
}

static Sides open_sides(const Attempt *attempt, int32_t node)
{
    Sides open = 0;
    for (Sides walls = ALL_SIDES & ~attempt_node(attempt, node)->doors; walls; walls &= walls - 1) {
        open |= attempt_is_open(attempt, node, sides_first(walls)) ? side_bit(sides_first(walls)) : 0;
    }
    return open;
}

int32_t attempt_extend(Attempt *attempt, int32_t node, Side side, int32_t role)
{
    Lattice *lattice = &attempt->lattice;
    for (int32_t run = 0; run < MOST_PASSAGES_IN_A_ROW && attempt_skips_junction(attempt); run++) {
        /* Straight on as often as to either side. */
        static const unsigned turns[] = {0, 0, 1, 3};
        Side onward = (Side)((side + turns[rng_below(attempt->rng, COUNT_OF(turns))]) % SIDE_COUNT);
        Point junction = lattice_beside(lattice, node, side);
        onward = lattice_is_free(lattice, point_moved(junction, onward, 1)) ? onward : side;
        if (!lattice_is_free(lattice, point_moved(junction, onward, 1))) {
            break;
        }
        node = lattice_add(lattice, node, side, ROLE_PASSAGE);
        side = onward;
    }
    return lattice_add(lattice, node, side, role);
}

static bool add_rooms(Attempt *attempt, int32_t node, Sides sides)
{
    for (; sides; sides &= sides - 1) {
        Side side = sides_first(sides);
        if (attempt->lattice.rooms >= attempt->constraints->spec->rooms
            || !attempt_is_open(attempt, node, side)) {
            return false;
        }
        attempt_extend(attempt, node, side, ROLE_NORMAL);
    }
    return true;
}

/* Draws by weight from the sets that have space and rooms to close; or from the cheapest of them. NONE if
 * none. */
static Sides draw_door_set(Attempt *attempt, int32_t node, DoorSets sets, bool cheapest)
{
    const Node *room = attempt_node(attempt, node);
    const DoorRule *rule = attempt_rule(attempt, room->role);
    Sides possible = room->doors | open_sides(attempt, node);
    int32_t most = min32(attempt->constraints->spec->rooms - attempt->lattice.rooms, NEVER_CLOSES - 1);
    int64_t weights[DOOR_SET_COUNT];
    Sides choices[DOOR_SET_COUNT];
    int32_t count = 0;
    attempt_use_effort(attempt, 30);
    for (; sets; sets &= sets - 1) {
        Sides doors = bits_first(sets);
        int32_t cost = doors & ~possible ? NEVER_CLOSES : closing_cost(&attempt->costs, doors & ~room->doors);
        if (cheapest && cost < most) {
            most = cost;
            count = 0;
        }
        if (cost <= most) {
            weights[count] = rule->weights[doors];
            choices[count++] = doors;
        }
    }
    return count ? choices[count > 1 ? rng_weighted(attempt->rng, weights, count) : 0] : NONE;
}

bool attempt_fit(Attempt *attempt, int32_t node)
{
    const Node *room = attempt_node(attempt, node);
    if (room->role == ROLE_PASSAGE || door_sets_have(attempt_rule(attempt, room->role)->fits, room->doors)) {
        return true;
    }
    Sides doors = draw_door_set(attempt, node,
                                door_rule_including(attempt_rule(attempt, room->role), room->doors), true);
    return doors != NONE && add_rooms(attempt, node, doors & ~room->doors);
}

bool attempt_close(Attempt *attempt, int32_t node, int32_t first)
{
    int32_t limit = attempt->lattice.rooms + MOST_CLOSING_ROOMS;
    bool closed = attempt_fit(attempt, node);
    for (int32_t added = first; closed && added < attempt->lattice.nodes.count; added++) {
        closed = attempt_fit(attempt, added) && attempt->lattice.rooms <= limit;
    }
    return closed;
}

bool attempt_commit(Attempt *attempt, int32_t first, bool closed)
{
    int32_t end = attempt->lattice.nodes.count;
    attempt_use_effort(attempt, 8 * (end - first));
    bool kept = closed && attempt_spare(attempt) >= 0;
    for (int32_t node = first; kept && node < end; node++) {
        kept = attempt_node(attempt, node)->depth <= attempt->max_depth;
    }
    if (!kept) {
        lattice_truncate(&attempt->lattice, first);
        return false;
    }
    for (int32_t node = first; attempt->spine.has_side && node < end; node++) {
        const Node *added = attempt_node(attempt, node);
        if (added->role != ROLE_PASSAGE && added->fork < attempt->spine.length) {
            attempt->spine.has_side[attempt_stretch(attempt, added->fork)] = true;
        }
    }
    return true;
}

int32_t attempt_branch(Attempt *attempt, int32_t node, Side side, int32_t role)
{
    attempt_use_effort(attempt, 6);
    if (attempt->lattice.rooms >= attempt->constraints->spec->rooms
        || !attempt_options(attempt, node, side_bit(side)) || !attempt_is_open(attempt, node, side)) {
        return NONE;
    }
    int32_t first = attempt->lattice.nodes.count;
    int32_t added = attempt_extend(attempt, node, side, role);
    return attempt_commit(attempt, first, attempt_close(attempt, node, first)) ? added : NONE;
}

bool attempt_draw_doors(Attempt *attempt, int32_t node, Sides sides)
{
    DoorSets options = attempt_options(attempt, node, sides);
    Sides doors = options ? draw_door_set(attempt, node, options, false) : NONE;
    if (doors == NONE) {
        return false;
    }
    int32_t first = attempt->lattice.nodes.count;
    bool opened = add_rooms(attempt, node, doors & ~attempt_node(attempt, node)->doors);
    return attempt_commit(attempt, first, opened && attempt_close(attempt, node, first));
}

int32_t attempt_branch_anywhere(Attempt *attempt, int32_t node, int32_t role)
{
    int32_t offset = rng_below(attempt->rng, SIDE_COUNT);
    int32_t added = NONE;
    for (int32_t i = 0; i < SIDE_COUNT && added == NONE; i++) {
        added = attempt_branch(attempt, node, (Side)((offset + i) % SIDE_COUNT), role);
    }
    return added;
}
