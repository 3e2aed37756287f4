#include "layout/grid/planned/builder.h"

enum { SPANNING_TRIES = 6, FULL_APPEAL = 16 };

static void count_use(Builder *builder, int32_t index, int32_t change)
{
    if (index != NONE) {
        int32_t least = builder_template(builder, index)->min;
        builder->owed +=
            max32(least - builder->uses[index] - change, 0) - max32(least - builder->uses[index], 0);
        builder->uses[index] += change;
    }
}

static void set_held(Builder *builder, int32_t room, int32_t index)
{
    count_use(builder, builder->plan.rooms.at[room].held, -1);
    count_use(builder, builder->plan.rooms.at[room].held = index, 1);
}

void builder_hold(Builder *builder, int32_t room, int32_t index)
{
    if (builder->history_count == builder->history.count) {
        (void)LIST_PUSH(builder->job, builder->history);
    }
    builder->history.at[builder->history_count++] = (Holding){room, builder->plan.rooms.at[room].held};
    set_held(builder, room, index);
}

void builder_undo(Builder *builder, Checkpoint checkpoint)
{
    CellPlan *plan = &builder->plan;
    while (builder->history_count > checkpoint.history) {
        Holding before = builder->history.at[--builder->history_count];
        set_held(builder, before.room, before.held);
    }
    while (plan->links.count > checkpoint.links) {
        const PlannedLink *link = &plan->links.at[--plan->links.count];
        plan->rooms.at[link->from].links--;
        plan->rooms.at[link->to].links--;
        lattice_part(&plan->lattice, link->node, link->exit);
    }
    while (plan->rooms.count > checkpoint.rooms) {
        const PlannedRoom *room = &plan->rooms.at[--plan->rooms.count];
        builder->roles_left[room->role]++;
        builder->zone_sizes[room->zone]--;
    }
    lattice_truncate(&plan->lattice, checkpoint.nodes);
}

static DoorSets sets_including(DoorSets sets, Sides doors)
{
    return door_rule_including(&(DoorRule){.fits = sets}, doors);
}

DoorSets builder_door_sets(const Builder *builder, const PlannedRoom *room, Sides doors)
{
    const CellRules *rules = builder->rules;
    DoorSets allowed = role_options(rules->options, room->role)->rule.fits
                       & (room->role == ROLE_ENTRANCE ? rules->entrance_doors : EVERY_DOOR_SET);
    return sets_including(allowed, doors);
}

bool builder_may_open(const Builder *builder, int32_t node, Side side)
{
    Sides doors = builder_node(builder, node)->doors;
    if (!(builder->open_sides[node] & ~doors & side_bit(side))) {
        return false;
    }
    const PlannedRoom *room = builder_room_at(builder, node);
    return !builder->rules->options || room->is_pinned
           || builder_door_sets(builder, room, doors | side_bit(side));
}

bool builder_may_extend(const Builder *builder, int32_t node, Side side)
{
    const Lattice *lattice = &builder->plan.lattice;
    Point cell = lattice_beside(lattice, node, side);
    return builder_may_open(builder, node, side) && lattice_is_free(lattice, cell)
           && !(builder->rules->apart
                && lattice_touching(lattice, cell, ALL_SIDES & ~side_bit(side_opposite(side))));
}

int32_t builder_door_appeal(const Builder *builder, int32_t node, Side side)
{
    const PlannedRoom *room = builder_room_at(builder, node);
    if (!builder->rules->options || room->is_pinned || builder->is_pressed) {
        return FULL_APPEAL;
    }
    const int32_t *weights = role_options(builder->rules->options, room->role)->rule.weights;
    Sides doors = builder_node(builder, node)->doors;
    int32_t now = weights[doors];
    int32_t then = weights[doors | side_bit(side)];
    return now == 0 || then == 0 || then >= now ? FULL_APPEAL : max32(1, FULL_APPEAL * then / now);
}

bool builder_has_copy(const Builder *builder, int32_t index, int32_t depth, int32_t neighbour)
{
    const RoomTemplate *entry = builder_template(builder, index);
    return builder->uses[index] < entry->max && template_allows_depth(entry, depth)
           && !(builder->rules->spec->repeats == REPEATS_APART && index == neighbour);
}

int32_t builder_draw_owed(Builder *builder, int32_t role)
{
    if (builder->owed == 0) {
        return NONE;
    }
    const DoorOptions *options = builder->rules->options;
    int32_t start = rng_below(builder->rng, options->with_min.count);
    for (int32_t i = 0; i < options->with_min.count; i++) {
        int32_t index = options->with_min.at[(start + i) % options->with_min.count];
        builder_use_effort(builder, 2);
        if (builder->uses[index] < builder_template(builder, index)->min
            && options->library->pools.at[options->pool_of[role]].has[index]) {
            return index;
        }
    }
    return NONE;
}

static int32_t add_node(Builder *builder, Point cell, int32_t role, int32_t room, Sides open_sides)
{
    int32_t node = lattice_put(&builder->plan.lattice, cell, role);
    builder->plan.room_of[node] = room;
    builder->open_sides[node] = open_sides;
    return node;
}

int32_t builder_add_junction(Builder *builder, int32_t node, Side side)
{
    int32_t added =
        add_node(builder, lattice_beside(&builder->plan.lattice, node, side), ROLE_PASSAGE, NONE, 0);
    lattice_join(&builder->plan.lattice, node, side);
    return added;
}

/* Where and how a new room is to stand. */
typedef struct {
    Point cell;  /* that it is entered by */
    Sides entry; /* the side of that cell with the door; none for the entrance */
    int32_t depth, neighbour;
    int32_t pin;
    Sides open_sides;
    const Footprint *footprint;
    Point corner; /* of the footprint */
} Stand;

static bool try_footprint(Builder *builder, const Footprint *footprint, Stand *stand)
{
    int32_t count = footprint->cells.count;
    int32_t start = rng_below(builder->rng, count);
    for (int32_t i = 0; i < count; i++) {
        FootprintCell way_in = footprint->cells.at[(start + i) % count];
        bool fits = (way_in.doors & stand->entry) == stand->entry;
        stand->corner = point_minus(stand->cell, way_in.cell);
        for (int32_t j = 0; fits && j < count; j++) {
            builder_use_effort(builder, 3);
            fits = lattice_is_free(&builder->plan.lattice,
                                   point_sum(stand->corner, footprint->cells.at[j].cell));
        }
        if (fits) {
            stand->footprint = footprint;
            return true;
        }
    }
    return false;
}

/* Finds an orientation of a template that has the door by which the room is entered, and the cells that it
 * needs. */
static bool try_template(Builder *builder, int32_t index, Stand *stand)
{
    const DoorOptions *options = builder->rules->options;
    const RoomTemplate *entry = builder_template(builder, index);
    int32_t count =
        builder_has_copy(builder, index, stand->depth, stand->neighbour) ? entry->orientations.count : 0;
    int32_t start = rng_below(builder->rng, count);
    for (int32_t i = 0; i < count; i++) {
        int32_t turn = (start + i) % count;
        int32_t first = options->first_footprint[index];
        Sides doors = sides_oriented(entry->doors, entry->orientations.at[turn]);
        if (first == NONE ? (doors & stand->entry) == stand->entry
                          : try_footprint(builder, &options->footprints.at[first + turn], stand)) {
            stand->pin = index;
            stand->open_sides = doors;
            return true;
        }
    }
    return false;
}

/* Templates of several cells get their share of the weights, where they have the space. */
static bool choose_stand(Builder *builder, NewRoom wanted, Stand *stand)
{
    if (wanted.pin != NONE) {
        return try_template(builder, wanted.pin, stand);
    }
    const PoolOptions *pool =
        builder->rules->options ? role_options(builder->rules->options, wanted.role) : NULL;
    if (!pool) {
        return true;
    }
    bool has_one_cell = sets_including(pool->rule.fits | 1, stand->entry) && pool->by_doors[0].count > 0;
    const TemplatePool *spanning = &pool->spanning;
    if (spanning->count > 0 && !wanted.is_one_cell
        && (!has_one_cell
            || rng_below_wide(builder->rng, pool->all_weights + 1)
                   < spanning->weights_so_far[spanning->count - 1])) {
        for (int32_t i = 0; i < (has_one_cell ? 1 : SPANNING_TRIES); i++) {
            if (try_template(builder, template_pool_draw(spanning, builder->rng), stand)) {
                return true;
            }
        }
    }
    return has_one_cell;
}

static int32_t place_room(Builder *builder, int32_t parent, NewRoom wanted, Stand stand)
{
    CellPlan *plan = &builder->plan;
    if (builder->roles_left[wanted.role] == 0 || stand.depth > builder->max_depth
        || !choose_stand(builder, wanted, &stand)) {
        return NONE;
    }
    int32_t room = plan->rooms.count++;
    int32_t zone = parent == NONE ? 0 : plan->rooms.at[parent].zone;
    plan->rooms.at[room] =
        (PlannedRoom){plan->lattice.nodes.count, wanted.role,    stand.depth, 0, parent, zone, NONE,
                      stand.pin != NONE,         stand.footprint};
    builder->roles_left[wanted.role]--;
    builder->zone_sizes[zone]++;
    builder_use_effort(builder, 12);
    for (int32_t i = 0; i < room_cell_count(&plan->rooms.at[room]); i++) {
        FootprintCell cell =
            stand.footprint ? stand.footprint->cells.at[i] : (FootprintCell){.doors = stand.open_sides};
        add_node(builder, point_sum(stand.footprint ? stand.corner : stand.cell, cell.cell), wanted.role,
                 room, cell.doors);
    }
    if (stand.pin != NONE) {
        builder_hold(builder, room, stand.pin);
    }
    return room;
}

static void add_link(Builder *builder, PlannedLink link)
{
    builder->plan.links.at[builder->plan.links.count++] = link;
    builder->plan.rooms.at[link.from].links++;
    builder->plan.rooms.at[link.to].links++;
}

void builder_end_in_door(Builder *builder, PlannedLink link, int32_t node, Side side)
{
    lattice_join(&builder->plan.lattice, node, side);
    link.to = builder->plan.room_of[builder_node(builder, node)->next[side]];
    add_link(builder, link);
}

int32_t builder_end_in_room(Builder *builder, PlannedLink link, int32_t node, Side side, NewRoom wanted)
{
    const PlannedRoom *parent = &builder->plan.rooms.at[link.from];
    Stand stand = {.cell = lattice_beside(&builder->plan.lattice, node, side),
                   .entry = side_bit(side_opposite(side)),
                   .depth = parent->depth + 1,
                   .neighbour = parent->held,
                   .pin = NONE,
                   .open_sides = ALL_SIDES};
    int32_t room = place_room(builder, link.from, wanted, stand);
    if (room != NONE) {
        builder_end_in_door(builder, link, node, side);
    }
    return room;
}

static bool wants_junction(Builder *builder, int32_t passed)
{
    PassageRule rule = builder->rules->passages;
    return passed < rule.least_passages
           || (passed < rule.most_passages && !builder->is_pressed
               && rng_below(builder->rng, (int32_t)DECIMAL_ONE) < rule.passage_share);
}

int32_t builder_add_room(Builder *builder, int32_t node, Side side, NewRoom wanted)
{
    const Lattice *lattice = &builder->plan.lattice;
    PlannedLink link = {.from = builder->plan.room_of[node], .node = node, .exit = side};
    int32_t passed = 0;
    for (; builder->roles_left[wanted.role] > 0 && wants_junction(builder, passed); passed++) {
        /* Straight on as often as to either side. */
        static const int32_t turns[] = {0, 0, 1, 3};
        Side onward = side_turned(side, turns[rng_below(builder->rng, COUNT_OF(turns))]);
        Point junction = lattice_beside(lattice, node, side);
        onward = lattice_is_free(lattice, point_moved(junction, onward, 1)) ? onward : side;
        if (!lattice_is_free(lattice, point_moved(junction, onward, 1))) {
            break;
        }
        node = builder_add_junction(builder, node, side);
        side = onward;
    }
    return passed < builder->rules->passages.least_passages
               ? NONE
               : builder_end_in_room(builder, link, node, side, wanted);
}

/* Specials that any room can be are left to the mission, and count as normal here. */
static void count_roles(Builder *builder)
{
    const CellRules *rules = builder->rules;
    const DungeonSpec *spec = rules->spec;
    int32_t *left = builder->roles_left =
        JOB_ZEROED(builder->job, int32_t, ROLE_SPECIAL + spec->specials.count);
    left[ROLE_ENTRANCE] = 1;
    left[ROLE_BOSS] = spec->rooms > 1;
    left[ROLE_NORMAL] = max32(spec->rooms - 2, 0);
    for (int32_t role = ROLE_SPECIAL; role < ROLE_SPECIAL + spec->specials.count; role++) {
        if (is_dead_end_role(spec, role)
            || (rules->options && rules->options->pool_of[role] != rules->options->pool_of[ROLE_NORMAL])) {
            left[role] = spec->specials.at[role - ROLE_SPECIAL].count;
            left[ROLE_NORMAL] -= left[role];
        }
    }
}

bool builder_start(const CellRules *rules, Job *job, Rng *rng, Builder *out)
{
    const DungeonSpec *spec = rules->spec;
    const DoorOptions *options = rules->options;
    int32_t capacity = spec->rooms * (options ? options->most_cells : 1)
                       + (spec->rooms + cycle_count(spec) + 1) * rules->passages.most_passages
                       + spec->secret_rooms;
    Lattice lattice = lattice_new(job, capacity, spec->grid_width, spec->grid_height);
    lattice_truncate(&lattice, 0);
    *out = (Builder){.rules = rules,
                     .job = job,
                     .rng = rng,
                     .plan = cell_plan_new(rules, job, lattice),
                     .max_depth = INT32_MAX,
                     .open_sides = JOB_ARRAY(job, Sides, capacity),
                     .zone_sizes = JOB_ZEROED(job, int32_t, rules->gates + 1)};
    builder_use_effort(out, 40 + capacity);
    count_roles(out);
    if (options) {
        out->uses = JOB_ZEROED(job, int32_t, options->library->templates.count);
        for (int32_t i = 0; i < options->with_min.count; i++) {
            out->owed += builder_template(out, options->with_min.at[i])->min;
        }
    }
    bool has_own_pool = options && options->pool_of[ROLE_ENTRANCE] != options->pool_of[ROLE_NORMAL];
    NewRoom entrance = {ROLE_ENTRANCE, false, has_own_pool ? builder_draw_owed(out, ROLE_ENTRANCE) : NONE};
    return place_room(out, NONE, entrance, (Stand){.neighbour = NONE, .pin = NONE, .open_sides = ALL_SIDES})
           != NONE;
}
