#include "layout/grid/planned/closing.h"

enum { MOST_CLOSING_ROOMS = 32, BLIND_DRAWS = 3 };

static bool try_to_hold(Builder *builder, int32_t room, int32_t index)
{
    const CellPlan *plan = &builder->plan;
    const Node *node = builder_node(builder, plan->rooms.at[room].node);
    builder_use_effort(builder, 4);
    bool is_free = builder_has_copy(builder, index, plan->rooms.at[room].depth, NONE);
    for (Sides doors = builder->rules->spec->repeats == REPEATS_APART ? node->doors : 0; doors;
         doors &= doors - 1) {
        is_free &= builder_room_at(builder, node->next[sides_first(doors)])->held != index;
    }
    if (is_free) {
        builder_hold(builder, room, index);
    }
    return is_free;
}

/* Where templates can run out, each room holds one, which proves that the floor can be finished. */
static bool hold_template(Builder *builder, int32_t room, Sides doors)
{
    const DoorOptions *options = builder->rules->options;
    const TemplatePool *list = &role_options(options, builder->plan.rooms.at[room].role)->by_doors[doors];
    if (options->is_plentiful || list->count == 0) {
        return list->count > 0;
    }
    builder_hold(builder, room, NONE);
    int32_t start = rng_below(builder->rng, list->count);
    builder_use_effort(builder, builder->owed > 0 ? list->count : 1);
    for (int32_t i = 0; builder->owed > 0 && i < list->count; i++) {
        int32_t index = list->at[(start + i) % list->count];
        if (builder->uses[index] < builder_template(builder, index)->min
            && try_to_hold(builder, room, index)) {
            return true;
        }
    }
    for (int32_t i = 0; i < BLIND_DRAWS + list->count; i++) {
        int32_t index =
            i < BLIND_DRAWS ? template_pool_draw(list, builder->rng) : list->at[(start + i) % list->count];
        if (try_to_hold(builder, room, index)) {
            return true;
        }
    }
    return false;
}

/* Of the sets whose new doors have space behind them, one that takes the fewest rooms. NONE if there is none.
 */
static Sides cheapest_set(Builder *builder, int32_t node, DoorSets sets)
{
    Sides doors = builder_node(builder, node)->doors;
    Sides possible = doors;
    for (Side side = NORTH; side <= WEST; side++) {
        possible |= builder_may_extend(builder, node, side) ? side_bit(side) : 0;
    }
    builder_use_effort(builder, 30);
    Sides best = NONE;
    int32_t least = INT32_MAX;
    for (int32_t equals = 0; sets; sets &= sets - 1) {
        Sides set = bits_first(sets);
        int32_t cost = closing_cost(&builder->rules->options->costs, set & ~doors);
        if (!(set & ~possible) && cost <= least) {
            equals = cost < least ? 1 : equals + 1;
            least = cost;
            best = rng_below(builder->rng, equals) == 0 ? set : best;
        }
    }
    return best;
}

static bool add_rooms(Builder *builder, int32_t node, Sides sides)
{
    for (; sides; sides &= sides - 1) {
        Side side = sides_first(sides);
        if (!builder_may_extend(builder, node, side)
            || builder_add_room(builder, node, side, (NewRoom){ROLE_NORMAL, false, NONE}) == NONE) {
            return false;
        }
    }
    return true;
}

bool builder_fit(Builder *builder, int32_t index)
{
    const DoorOptions *options = builder->rules->options;
    const PlannedRoom *room = &builder->plan.rooms.at[index];
    Sides doors = builder_node(builder, room->node)->doors;
    if (!options || room->footprint) {
        return true;
    }
    bool may_add = !is_dead_end_role(builder->rules->spec, room->role);
    if (room->is_pinned) {
        return fitting_orientations(options, role_options(options, room->role), room->held, doors)
               || (may_add && add_rooms(builder, room->node, builder->open_sides[room->node] & ~doors));
    }
    DoorSets sets = builder_door_sets(builder, room, doors);
    if ((door_sets_have(sets, doors) || builder->rules->spec->rooms == 1)
        && hold_template(builder, index, doors)) {
        return true;
    }
    for (sets &= may_add ? ~(1U << doors) : 0; sets;) {
        Sides set = cheapest_set(builder, room->node, sets);
        if (set == NONE || hold_template(builder, index, set)) {
            return set != NONE && add_rooms(builder, room->node, set & ~doors);
        }
        sets &= ~(1U << set);
    }
    return false;
}

bool builder_close(Builder *builder, int32_t room, int32_t first)
{
    int32_t limit = builder->plan.rooms.count + MOST_CLOSING_ROOMS;
    bool closed = builder_fit(builder, room);
    for (int32_t added = first; closed && added < builder->plan.rooms.count; added++) {
        closed = builder_fit(builder, added) && builder->plan.rooms.count <= limit;
    }
    return closed;
}

int32_t builder_branch(Builder *builder, int32_t node, Side side, NewRoom wanted)
{
    Checkpoint before = builder_checkpoint(builder);
    int32_t room = builder_add_room(builder, node, side, wanted);
    if (room == NONE || !builder_close(builder, builder->plan.room_of[node], room)) {
        builder_undo(builder, before);
        return NONE;
    }
    const PlannedRoom *added = &builder->plan.rooms.at[room];
    if (wanted.role == ROLE_BOSS || is_dead_end_role(builder->rules->spec, wanted.role)) {
        memset(builder->open_sides + added->node, 0,
               sizeof *builder->open_sides * (size_t)room_cell_count(added));
    }
    return room;
}
