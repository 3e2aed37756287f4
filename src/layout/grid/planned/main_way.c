#include "layout/grid/planned/main_way.h"

#include "base/bitgrid.h"
#include "base/limits.h"
#include "layout/grid/planned/closing.h"

/* A walk that is this short may as well try a cell again. */
enum { SHORT_WAY = 24 };

typedef struct {
    int32_t room;
    Checkpoint before; /* the step to it */
    Side heading;
    int32_t zone;
    uint64_t tried[SIDE_COUNT]; /* a bit for each of its cells */
} Step;

typedef struct {
    Builder *builder;
    int32_t length;
    Step *steps;               /* by depth */
    Box field;                 /* keeps the map compact */
    BitGrid visited;           /* of the field; a long walk enters no cell twice, and so takes linear time */
    int32_t straight, outward; /* how much it likes such steps, against 4 for any other */
} Walker;

static Box choose_field(const Builder *builder, int32_t length)
{
    const CellRules *rules = builder->rules;
    Box bounds = builder->plan.lattice.bounds;
    int64_t cells = rules->spec->rooms + (rules->apart ? 7 : 5) * length + 24;
    cells += cells * (rules->passages.least_passages * DECIMAL_ONE + 3 * rules->passages.passage_share)
             / DECIMAL_ONE;
    cells *= rules->options ? 1 + rules->options->most_cells / 2 : 1;
    int32_t height = min32(bounds.height, square_root((int32_t)cells) + 1);
    int32_t width = min32(bounds.width, (int32_t)cells / height + 1);
    height = min32(bounds.height, (int32_t)cells / width + 1);
    return (Box){-(width / 2), -(height / 2), width, height};
}

static Point in_field(const Walker *walker, Point cell)
{
    return (Point){cell.x - walker->field.x, cell.y - walker->field.y};
}

static int32_t from_entrance(Point cell)
{
    return abs(cell.x) + abs(cell.y);
}

static int32_t appeal(const Walker *walker, const Step *step, int32_t node, Side side)
{
    const Builder *builder = walker->builder;
    Point here = builder_node(builder, node)->cell;
    Point cell = point_moved(here, side, 1);
    if (!box_contains(walker->field, cell) || bitgrid_has(&walker->visited, in_field(walker, cell))
        || !builder_may_extend(builder, node, side)) {
        return 0;
    }
    return builder_door_appeal(builder, node, side)
           * (from_entrance(cell) > from_entrance(here) ? walker->outward : 4)
           * (step > walker->steps && side == step->heading ? walker->straight : 4);
}

/* The next wall to try, as node * SIDE_COUNT + side, or NONE. */
static int32_t choose_wall(Walker *walker, Step *step)
{
    Builder *builder = walker->builder;
    const PlannedRoom *room = &builder->plan.rooms.at[step->room];
    int32_t walls = SIDE_COUNT * room_cell_count(room);
    int64_t weights[SIDE_COUNT * LIMIT_CELLS_SIDE * LIMIT_CELLS_SIDE];
    int64_t total = 0;
    builder_use_effort(builder, 8 * walls);
    for (int32_t wall = 0; wall < walls; wall++) {
        bool is_tried = step->tried[wall % SIDE_COUNT] >> wall / SIDE_COUNT & 1;
        total += weights[wall] =
            is_tried ? 0 : appeal(walker, step, room->node + wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT));
    }
    if (total == 0) {
        return NONE;
    }
    int32_t wall = rng_weighted(builder->rng, weights, walls);
    step->tried[wall % SIDE_COUNT] |= UINT64_C(1) << wall / SIDE_COUNT;
    return room->node * SIDE_COUNT + wall;
}

/* A special room that need not be a dead end stands in where the normal rooms run out. */
static NewRoom next_room(Builder *builder, int32_t rooms_to_go)
{
    const DungeonSpec *spec = builder->rules->spec;
    int32_t role = ROLE_NORMAL;
    if (builder->roles_left[ROLE_NORMAL] < rooms_to_go) {
        builder_use_effort(builder, spec->specials.count);
        for (int32_t i = 0; i < spec->specials.count; i++) {
            role = builder->roles_left[ROLE_SPECIAL + i] > 0 && !spec->specials.at[i].dead_end
                       ? ROLE_SPECIAL + i
                       : role;
        }
    }
    bool pays_debt = builder->owed > 0
                     && rng_below(builder->rng, spec->rooms - builder->plan.rooms.count + 1) < builder->owed;
    return (NewRoom){role, false, pays_debt ? builder_draw_owed(builder, role) : NONE};
}

static bool end_with_boss(Walker *walker, int32_t node, Side side)
{
    Builder *builder = walker->builder;
    const DoorOptions *options = builder->rules->options;
    /* From six rooms up the boss is not beside the entrance. */
    if (builder->rules->spec->rooms >= 6 && walker->length > 1
        && from_entrance(lattice_beside(&builder->plan.lattice, node, side)) < 2) {
        return false;
    }
    bool has_own_pool = options && options->pool_of[ROLE_BOSS] != options->pool_of[ROLE_NORMAL];
    NewRoom boss = {ROLE_BOSS, false, has_own_pool ? builder_draw_owed(builder, ROLE_BOSS) : NONE};
    builder->plan.boss = builder_branch(builder, node, side, boss);
    return builder->plan.boss != NONE;
}

/* Adds the room after a step. Its own doors stay open for the next. */
static bool take_step(Walker *walker, Step *step, int32_t node, Side side)
{
    Builder *builder = walker->builder;
    Checkpoint before = builder_checkpoint(builder);
    NewRoom wanted = next_room(builder, walker->length - 1 - (int32_t)(step - walker->steps));
    int32_t room = builder_add_room(builder, node, side, wanted);
    if (room == NONE && wanted.pin != NONE) {
        room = builder_add_room(builder, node, side, (NewRoom){wanted.role, false, NONE});
    }
    if (room == NONE || !builder_close(builder, step->room, room + 1)) {
        builder_undo(builder, before);
        return false;
    }
    PlannedRoom *added = &builder->plan.rooms.at[room];
    builder->zone_sizes[added->zone]--;
    builder->zone_sizes[added->zone = step[1].zone]++;
    step[1] = (Step){room, before, side, added->zone, {0}};
    Point cell = builder_node(builder, added->node)->cell;
    if (walker->length > SHORT_WAY && box_contains(walker->field, cell)) {
        bitgrid_add(&walker->visited, in_field(walker, cell));
    }
    return true;
}

/* Cuts the way into stretches of about one length, with a gate after each but the last, which is the
 * shortest. */
static void draw_zones(Walker *walker)
{
    Builder *builder = walker->builder;
    int32_t gates = builder->rules->gates;
    int32_t depth = 0;
    walker->steps[0].zone = 0;
    for (int32_t gate = 1; gate <= gates + 1; gate++) {
        int32_t even =
            (4 * walker->length * gate + rng_between(builder->rng, 0, 2 * walker->length)) / (4 * gates + 3);
        int32_t first =
            gate > gates ? walker->length + 1 : min32(max32(even, depth + 1), walker->length - gates + gate);
        while (++depth < first) {
            walker->steps[depth].zone = gate - 1;
        }
        walker->steps[min32(depth, walker->length)].zone = min32(gate, gates);
    }
}

bool lay_main_way(Builder *builder, int32_t length)
{
    Box field = choose_field(builder, length);
    Walker walker = {.builder = builder,
                     .length = length,
                     .steps = JOB_ZEROED(builder->job, Step, length + 1),
                     .field = field,
                     .visited = bitgrid_new(builder->job, field.width, field.height)};
    walker.straight = rng_between(builder->rng, 2, 8);
    walker.outward = rng_between(builder->rng, builder->is_pressed ? 1 : 5, 16);
    draw_zones(&walker);
    Step *step = walker.steps;
    for (int32_t moves = 0; moves < 100 + 24 * length; moves++) {
        int32_t wall = choose_wall(&walker, step);
        if (wall == NONE && step == walker.steps) {
            return false;
        }
        int32_t node = wall / SIDE_COUNT;
        Side side = (Side)(wall & (SIDE_COUNT - 1));
        if (wall == NONE) {
            builder_undo(builder, step->before);
            step--;
        } else if (step + 1 < walker.steps + length) {
            step += take_step(&walker, step, node, side);
        } else if (end_with_boss(&walker, node, side)) {
            PlannedRoom *boss = &builder->plan.rooms.at[builder->plan.boss];
            builder->zone_sizes[boss->zone]--;
            builder->zone_sizes[boss->zone = builder->rules->gates]++;
            return true;
        }
    }
    return false;
}
