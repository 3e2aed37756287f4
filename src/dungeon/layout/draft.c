#include "dungeon/layout/draft.h"

enum { MOST_CLOSING_ROOMS = 32 };

DoorSets draft_options(const Draft *draft, int32_t node, Sides sides)
{
    const Node *room = draft_node(draft, node);
    bool held_back = draft->style.beyond_path && room->fork < draft->spine.length;
    if (room->role == ROLE_PASSAGE || room->doors & sides || held_back) {
        return 0;
    }
    return door_rule_including(draft_rule(draft, room->role), room->doors | sides);
}

bool draft_skips_junction(Draft *draft)
{
    Decimal share = draft->brief->passage_share;
    return share > 0 && !draft->style.tight && rng_below(draft->rng, (int32_t)DECIMAL_ONE) < share;
}

static Sides open_sides(const Draft *draft, int32_t node)
{
    Sides open = 0;
    for (Sides walls = ALL_SIDES & ~draft_node(draft, node)->doors; walls; walls &= walls - 1) {
        open |= draft_is_open(draft, node, sides_first(walls)) ? side_bit(sides_first(walls)) : 0;
    }
    return open;
}

int32_t draft_extend(Draft *draft, int32_t node, Side side, int32_t role)
{
    Lattice *lattice = &draft->lattice;
    for (int32_t run = 0; run < MOST_PASSAGES_IN_A_ROW && draft_skips_junction(draft); run++) {
        /* Straight on as often as to either side. */
        static const unsigned turns[] = {0, 0, 1, 3};
        Side onward = (Side)((side + turns[rng_below(draft->rng, COUNT_OF(turns))]) % SIDE_COUNT);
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

static bool add_rooms(Draft *draft, int32_t node, Sides sides)
{
    for (; sides; sides &= sides - 1) {
        Side side = sides_first(sides);
        if (draft->lattice.rooms >= draft->brief->spec->rooms || !draft_is_open(draft, node, side)) {
            return false;
        }
        draft_extend(draft, node, side, ROLE_NORMAL);
    }
    return true;
}

/* Draws by weight from the sets that have space and rooms to close; or from the cheapest of them. NONE if
 * none. */
static Sides draw_door_set(Draft *draft, int32_t node, DoorSets sets, bool cheapest)
{
    const Node *room = draft_node(draft, node);
    const DoorRule *rule = draft_rule(draft, room->role);
    Sides possible = room->doors | open_sides(draft, node);
    int32_t most = min32(draft->brief->spec->rooms - draft->lattice.rooms, NEVER_CLOSES - 1);
    int64_t weights[DOOR_SET_COUNT];
    Sides choices[DOOR_SET_COUNT];
    int32_t count = 0;
    draft_spend(draft, 30);
    for (; sets; sets &= sets - 1) {
        Sides doors = __builtin_ctz(sets);
        int32_t cost = doors & ~possible ? NEVER_CLOSES : closing_cost(&draft->costs, doors & ~room->doors);
        if (cheapest && cost < most) {
            most = cost;
            count = 0;
        }
        if (cost <= most) {
            weights[count] = rule->weights[doors];
            choices[count++] = doors;
        }
    }
    return count ? choices[count > 1 ? rng_weighted(draft->rng, weights, count) : 0] : NONE;
}

bool draft_fit(Draft *draft, int32_t node)
{
    const Node *room = draft_node(draft, node);
    if (room->role == ROLE_PASSAGE || door_sets_have(draft_rule(draft, room->role)->fits, room->doors)) {
        return true;
    }
    Sides doors =
        draw_door_set(draft, node, door_rule_including(draft_rule(draft, room->role), room->doors), true);
    return doors != NONE && add_rooms(draft, node, doors & ~room->doors);
}

bool draft_close(Draft *draft, int32_t node, int32_t first)
{
    int32_t limit = draft->lattice.rooms + MOST_CLOSING_ROOMS;
    bool closed = draft_fit(draft, node);
    for (int32_t added = first; closed && added < draft->lattice.nodes.count; added++) {
        closed = draft_fit(draft, added) && draft->lattice.rooms <= limit;
    }
    return closed;
}

bool draft_commit(Draft *draft, int32_t first, bool closed)
{
    int32_t end = draft->lattice.nodes.count;
    draft_spend(draft, 8 * (end - first));
    bool kept = closed && draft_spare(draft) >= 0;
    for (int32_t node = first; kept && node < end; node++) {
        kept = draft_node(draft, node)->depth <= draft->max_depth;
    }
    if (!kept) {
        lattice_truncate(&draft->lattice, first);
        return false;
    }
    for (int32_t node = first; draft->spine.has_side && node < end; node++) {
        const Node *added = draft_node(draft, node);
        if (added->role != ROLE_PASSAGE && added->fork < draft->spine.length) {
            draft->spine.has_side[draft_stretch(draft, added->fork)] = true;
        }
    }
    return true;
}

int32_t draft_branch(Draft *draft, int32_t node, Side side, int32_t role)
{
    draft_spend(draft, 6);
    if (draft->lattice.rooms >= draft->brief->spec->rooms || !draft_options(draft, node, side_bit(side))
        || !draft_is_open(draft, node, side)) {
        return NONE;
    }
    int32_t first = draft->lattice.nodes.count;
    int32_t added = draft_extend(draft, node, side, role);
    return draft_commit(draft, first, draft_close(draft, node, first)) ? added : NONE;
}

bool draft_draw_doors(Draft *draft, int32_t node, Sides sides)
{
    DoorSets options = draft_options(draft, node, sides);
    Sides doors = options ? draw_door_set(draft, node, options, false) : NONE;
    if (doors == NONE) {
        return false;
    }
    int32_t first = draft->lattice.nodes.count;
    bool opened = add_rooms(draft, node, doors & ~draft_node(draft, node)->doors);
    return draft_commit(draft, first, opened && draft_close(draft, node, first));
}

int32_t draft_branch_anywhere(Draft *draft, int32_t node, int32_t role)
{
    int32_t offset = rng_below(draft->rng, SIDE_COUNT);
    int32_t added = NONE;
    for (int32_t i = 0; i < SIDE_COUNT && added == NONE; i++) {
        added = draft_branch(draft, node, (Side)((offset + i) % SIDE_COUNT), role);
    }
    return added;
}
