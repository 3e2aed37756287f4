#include "layout/grid/planned/branches.h"

#include "layout/grid/planned/closing.h"
#include "layout/grid/planned/cycles.h"

enum {
    CANDIDATES = 3,
    WALLS_FOR_A_WISH = 24,
    MOST_WALLS_TRIED = 160,
    MOST_DETOUR_ROOMS = 7,
    ANY_SIZE = 1000
};

typedef struct {
    Builder *builder;
    const DungeonSpec *spec;
    IntList walls;  /* where a room may yet be added: node * SIDE_COUNT + side */
    int32_t listed; /* the nodes whose walls are there */
    int32_t cycles_left[LINK_SHORTCUT + 1];
    int32_t specials_left;
} Grower;

static int32_t count_cycles_left(const Grower *grower)
{
    return grower->cycles_left[LINK_BOTH_WAYS] + grower->cycles_left[LINK_ONE_WAY]
           + grower->cycles_left[LINK_SHORTCUT];
}

static void list_walls(Grower *grower)
{
    const Builder *builder = grower->builder;
    for (; grower->listed < builder->plan.lattice.nodes.count; grower->listed++) {
        Sides walls = builder->open_sides[grower->listed] & ~builder_node(builder, grower->listed)->doors;
        for (; walls; walls &= walls - 1) {
            grower->walls.at[grower->walls.count++] =
                grower->listed * SIDE_COUNT + (int32_t)sides_first(walls);
        }
    }
}

static bool is_usable(const Builder *builder, int32_t wall)
{
    int32_t node = wall / SIDE_COUNT;
    return builder_room_at(builder, node)->depth < builder->max_depth
           && builder_may_extend(builder, node, (Side)(wall % SIDE_COUNT));
}

static void drop_wall(Grower *grower, int32_t index)
{
    grower->walls.at[index] = grower->walls.at[--grower->walls.count];
}

/* An index into the walls, or NONE. A wall that is of no use once stays so. */
static int32_t draw_usable_wall(Grower *grower)
{
    while (grower->walls.count > 0) {
        int32_t index = rng_below(grower->builder->rng, grower->walls.count);
        builder_use_effort(grower->builder, 8);
        if (is_usable(grower->builder, grower->walls.at[index])) {
            return index;
        }
        drop_wall(grower, index);
    }
    return NONE;
}

/* Higher for a wall that gives the wanted kind of branch, in a small zone, short of the boss's depth. */
static int32_t merit(Grower *grower, int32_t wall, bool wants_fork)
{
    Builder *builder = grower->builder;
    int32_t node = wall / SIDE_COUNT;
    const PlannedRoom *room = builder_room_at(builder, node);
    int32_t fair_size = grower->spec->rooms / (builder->rules->gates + 1);
    bool suits_weights =
        rng_below(builder->rng, 16) < builder_door_appeal(builder, node, (Side)(wall % SIDE_COUNT));
    return 8 * suits_weights + 4 * (builder->zone_sizes[room->zone] <= fair_size)
           + 3 * (room->depth + 1 < builder->max_depth) + 2 * ((room->links > 1) == wants_fork);
}

static bool branch_at(Builder *builder, int32_t wall, NewRoom wanted)
{
    return builder_branch(builder, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT), wanted) != NONE;
}

static bool extend_room(Builder *builder, int32_t index, NewRoom wanted)
{
    const PlannedRoom *room = &builder->plan.rooms.at[index];
    int32_t walls = SIDE_COUNT * room_cell_count(room);
    int32_t start = rng_below(builder->rng, walls);
    for (int32_t i = 0; i < walls; i++) {
        int32_t wall = room->node * SIDE_COUNT + (start + i) % walls;
        builder_use_effort(builder, 8);
        if (is_usable(builder, wall) && branch_at(builder, wall, wanted)) {
            return true;
        }
    }
    return false;
}

/* At the best of a few walls. A wall that suits no normal room is given up. */
static bool add_room(Grower *grower, NewRoom wanted)
{
    Builder *builder = grower->builder;
    bool wants_fork = rng_below(builder->rng, (int32_t)DECIMAL_ONE) < grower->spec->branching;
    const PlannedRoom *newest = &builder->plan.rooms.at[builder->plan.rooms.count - 1];
    if (!wants_fork && !builder->is_pressed && newest->links == 1 && newest->depth + 1 < builder->max_depth
        && rng_below(builder->rng, 2) && extend_room(builder, builder->plan.rooms.count - 1, wanted)) {
        return true;
    }
    bool is_choosy = wanted.role != ROLE_NORMAL || wanted.pin != NONE;
    list_walls(grower);
    for (int32_t tries = 0; !is_choosy || tries < min32(2 * grower->walls.count, MOST_WALLS_TRIED); tries++) {
        int32_t best = NONE;
        int32_t best_merit = -1;
        for (int32_t i = 0; i < (builder->is_pressed || tries > CANDIDATES ? 1 : CANDIDATES); i++) {
            int32_t index = draw_usable_wall(grower);
            if (index == NONE) {
                return false;
            }
            int32_t value = merit(grower, grower->walls.at[index], wants_fork);
            best = i == 0 || value > best_merit ? grower->walls.at[index] : best;
            best_merit = max32(value, best_merit);
        }
        if (branch_at(builder, best, wanted)) {
            return true;
        }
        if (!is_choosy) {
            builder->open_sides[best / SIDE_COUNT] &= ~side_bit((Side)(best % SIDE_COUNT));
        }
    }
    return false;
}

/* A key belongs at the end of a detour, so each zone before a gate gets a side room while rooms last. */
static void add_key_rooms(Grower *grower, int32_t spare)
{
    Builder *builder = grower->builder;
    const CellPlan *plan = &builder->plan;
    int32_t count = plan->rooms.count;
    for (int32_t first = 0, end = 0; first < count && spare > 0; first = end) {
        int32_t zone = plan->rooms.at[first].zone;
        while (end < count && plan->rooms.at[end].zone <= zone) {
            end++;
        }
        int32_t start = rng_below(builder->rng, end - first);
        bool added = zone == builder->rules->gates;
        for (int32_t i = 0; !added && i < end - first; i++) {
            added = extend_room(builder, first + (start + i) % (end - first),
                                (NewRoom){ROLE_NORMAL, false, NONE});
        }
        spare -= added;
    }
}

/* Tries some walls from all over the map; on a small one, all of them. */
static bool add_cycle_anywhere(Builder *builder, CycleBounds bounds, int32_t most_walls)
{
    /* A prime above any count of walls, so that no wall comes twice. */
    enum { STRIDE = 100000007 };
    int32_t walls = SIDE_COUNT * builder->plan.lattice.nodes.count;
    int32_t wall = rng_below(builder->rng, walls);
    for (int32_t i = 0; i < min32(walls, most_walls); i++, wall = (wall + STRIDE) % walls) {
        if (add_cycle_from(builder, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT), bounds)) {
            return true;
        }
    }
    return false;
}

/* Where rooms stand apart, cycles have 4 rooms, 8 and up, and the hole in 8 would draw every secret room. */
static bool leaves_a_hole(const Grower *grower)
{
    return grower->builder->rules->apart && grower->spec->secret_rooms > 0;
}

/* The size that a cycle should have. */
static CycleBounds draw_size(Grower *grower, CycleBounds bounds)
{
    Builder *builder = grower->builder;
    bool has_hole = leaves_a_hole(grower);
    int64_t weights[] = {bounds.kind == LINK_BOTH_WAYS ? 4 : 0, has_hole ? 1 : 10, has_hole ? 12 : 6};
    static const int32_t sizes[] = {3, 6, 10, ANY_SIZE};
    int32_t drawn = rng_weighted(builder->rng, weights, COUNT_OF(weights));
    bounds.least_size = sizes[drawn];
    bounds.most_size = sizes[drawn + 1] - 1;
    return bounds;
}

/* Unless it `must`, it adds only a cycle of the size that it draws. */
static bool add_cycle(Grower *grower, int32_t most_rooms, bool must)
{
    Builder *builder = grower->builder;
    int64_t weights[] = {grower->cycles_left[0], grower->cycles_left[1], grower->cycles_left[2]};
    CycleBounds any = {(LinkKind)rng_weighted(builder->rng, weights, COUNT_OF(weights)), 3, ANY_SIZE,
                       min32(most_rooms, MOST_DETOUR_ROOMS)};
    CycleBounds fair = {any.kind, 6, ANY_SIZE, any.most_rooms};
    CycleBounds small = {any.kind, 3, leaves_a_hole(grower) ? 7 : ANY_SIZE, min32(any.most_rooms, 2)};
    bool added =
        (!builder->is_pressed && add_cycle_anywhere(builder, draw_size(grower, any), WALLS_FOR_A_WISH))
        || (must && !builder->is_pressed && (!builder->rules->apart || any.kind != LINK_BOTH_WAYS)
            && add_cycle_anywhere(builder, fair, WALLS_FOR_A_WISH))
        || (must
            && (add_cycle_anywhere(builder, small, MOST_WALLS_TRIED)
                || add_cycle_anywhere(builder, any, MOST_WALLS_TRIED)));
    grower->cycles_left[any.kind] -= added;
    return added;
}

/* Cycles come at about even intervals, so that they lie all over the map. False if one was due and found no
 * place. */
static bool keep_up_with_cycles(Grower *grower)
{
    Builder *builder = grower->builder;
    int32_t kept_for_each = builder->rules->apart ? 2 : 1;
    for (int32_t left = count_cycles_left(grower); left > 0; left--) {
        int32_t spare = builder->roles_left[ROLE_NORMAL];
        int32_t share = spare / left;
        bool must = share <= kept_for_each + builder->is_pressed;
        if (!must && share > MOST_DETOUR_ROOMS - 2 && rng_below(builder->rng, share - kept_for_each) > 1) {
            return true;
        }
        if (!add_cycle(grower, max32(spare - kept_for_each * (left - 1), min32(spare, max32(share, 1))),
                       must)) {
            return !must;
        }
    }
    return true;
}

static int32_t draw_special(Grower *grower)
{
    int32_t rank = rng_below(grower->builder->rng, grower->specials_left);
    int32_t role = ROLE_SPECIAL;
    for (; rank >= grower->builder->roles_left[role]; role++) {
        rank -= grower->builder->roles_left[role];
    }
    builder_use_effort(grower->builder, role);
    return role;
}

static bool add_owed_or_any(Grower *grower, int32_t role)
{
    Builder *builder = grower->builder;
    int32_t pin = builder->owed > 0 && rng_below(builder->rng, builder->roles_left[role]) < 2 * builder->owed
                      ? builder_draw_owed(builder, role)
                      : NONE;
    return (pin != NONE && add_room(grower, (NewRoom){role, false, pin}))
           || add_room(grower, (NewRoom){role, false, NONE});
}

Unmet grow_branches(Builder *builder)
{
    const DungeonSpec *spec = builder->rules->spec;
    Grower grower = {.builder = builder,
                     .spec = spec,
                     .walls.at =
                         JOB_ARRAY(builder->job, int32_t, SIDE_COUNT * builder->plan.lattice.capacity),
                     .cycles_left = {spec->loops, spec->one_ways, spec->shortcuts}};
    for (int32_t i = 0; i < spec->specials.count; i++) {
        grower.specials_left += builder->roles_left[ROLE_SPECIAL + i];
    }
    if (builder->rules->gates > 0 && !builder->is_pressed) {
        add_key_rooms(&grower, builder->roles_left[ROLE_NORMAL] - 2 * cycle_count(spec));
    }
    while (builder->effort_left > 0) {
        bool on_time = keep_up_with_cycles(&grower);
        int32_t normal = builder->roles_left[ROLE_NORMAL];
        if (normal + grower.specials_left == 0 || (!on_time && normal == 0)) {
            return on_time ? UNMET_NOTHING : UNMET_LOOPS;
        }
        if (on_time && rng_below(builder->rng, normal + grower.specials_left) < grower.specials_left) {
            if (add_owed_or_any(&grower, draw_special(&grower))) {
                grower.specials_left--;
                continue;
            }
            if (normal == 0) {
                return UNMET_SPECIALS;
            }
        }
        if (!add_owed_or_any(&grower, ROLE_NORMAL)) {
            return UNMET_ROOMS;
        }
    }
    return count_cycles_left(&grower) ? UNMET_LOOPS : UNMET_ROOMS;
}
