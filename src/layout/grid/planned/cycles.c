#include "layout/grid/planned/cycles.h"

#include "layout/grid/planned/closing.h"

enum { LONGEST_DETOUR = 11, WINDOW = 2 * LONGEST_DETOUR + 1, MOST_REACHED = 96, LARGEST_SIZE = 40 };

/* A free cell that the search has reached. The first is the cell that it starts from. */
typedef struct {
    Point cell;
    Side heading;
    int32_t previous, length;
} Reach;

typedef struct {
    int32_t start, end; /* nodes */
    int32_t cells, rooms;
    Side headings[LONGEST_DETOUR + 1]; /* into each cell, and then into `end` */
} Detour;

/* The links between two rooms by way of their parents. */
static int32_t links_between(Builder *builder, int32_t a, int32_t b)
{
    int32_t links = 0;
    for (; a != b && links < LARGEST_SIZE; links++) {
        *(a > b ? &a : &b) = builder->plan.rooms.at[max32(a, b)].parent;
    }
    builder_use_effort(builder, 4 + links);
    return links;
}

static bool are_linked(const Builder *builder, int32_t a, int32_t b)
{
    const PlannedRoom *room = &builder->plan.rooms.at[a];
    for (int32_t node = room->node; node < room->node + room_cell_count(room); node++) {
        for (Sides doors = builder_node(builder, node)->doors; doors; doors &= doors - 1) {
            Side side = sides_first(doors);
            if (builder->plan.room_of[lattice_follow(&builder->plan.lattice, node, &side)] == b) {
                return true;
            }
        }
    }
    return false;
}

/* Settles how many of a detour's cells are rooms. False if no number suits the bounds, the depths and the
 * junctions. */
static bool count_rooms(Builder *builder, Detour *detour, CycleBounds bounds)
{
    int32_t from = builder->plan.room_of[detour->start];
    int32_t to = builder->plan.room_of[detour->end];
    int32_t rise = builder->plan.rooms.at[to].depth - builder->plan.rooms.at[from].depth;
    int32_t around = links_between(builder, from, to) + 1;
    PassageRule passages = builder->rules->passages;
    int32_t least = max32(bounds.kind == LINK_BOTH_WAYS ? abs(rise) - 1 : rise, bounds.least_size - around);
    least = max32(least, detour->cells / (passages.most_passages + 1));
    least = max32(least, from == to ? 2 : are_linked(builder, from, to));
    int32_t most = min32(bounds.most_rooms, bounds.most_size - around);
    most = min32(most, (detour->cells + 1) / (passages.least_passages + 1) - 1);
    if (least > most) {
        return false;
    }
    int32_t drawn = 0;
    for (int32_t i = 0; least < most && i < detour->cells && !builder->is_pressed; i++) {
        drawn += rng_below(builder->rng, (int32_t)DECIMAL_ONE) >= passages.passage_share;
    }
    detour->rooms = max32(least, min32(drawn, most));
    return true;
}

/* The junctions of the next link, when `junctions` are left for it and for `rooms` more. */
static int32_t draw_junctions(Builder *builder, int32_t junctions, int32_t rooms)
{
    PassageRule rule = builder->rules->passages;
    return rng_between(builder->rng, max32(rule.least_passages, junctions - rooms * rule.most_passages),
                       min32(rule.most_passages, junctions - rooms * rule.least_passages));
}

static bool lay_detour(Builder *builder, const Detour *detour, LinkKind kind)
{
    CellPlan *plan = &builder->plan;
    int32_t first = plan->rooms.count;
    int32_t end_depth = builder_room_at(builder, detour->end)->depth;
    int32_t limit = builder->max_depth;
    int32_t node = detour->start;
    const Side *heading = detour->headings;
    for (int32_t rooms = detour->rooms, junctions = detour->cells - rooms; rooms >= 0; rooms--) {
        PlannedLink link = {.from = plan->room_of[node],
                            .node = node,
                            .exit = *heading,
                            .kind = rooms ? LINK_BOTH_WAYS : kind};
        for (int32_t i = draw_junctions(builder, junctions, rooms); i > 0; i--, junctions--) {
            node = builder_add_junction(builder, node, *heading++);
        }
        if (rooms == 0) {
            builder_end_in_door(builder, link, node, *heading);
            break;
        }
        /* The way back from the far end may be the shorter. */
        builder->max_depth = INT32_MAX;
        int32_t room =
            builder_end_in_room(builder, link, node, *heading++, (NewRoom){ROLE_NORMAL, true, NONE});
        builder->max_depth = limit;
        if (room == NONE) {
            return false;
        }
        PlannedRoom *added = &plan->rooms.at[room];
        added->depth = kind == LINK_BOTH_WAYS ? min32(added->depth, end_depth + rooms) : added->depth;
        node = added->node;
        if (added->depth > limit) {
            return false;
        }
    }
    return builder_fit(builder, plan->room_of[detour->end])
           && builder_close(builder, plan->room_of[detour->start], first);
}

/* Tries the detour that ends with a step from `reaches[last]` into a room. */
static bool try_detour(Builder *builder, int32_t start, const Reach *reaches, int32_t last, Side side,
                       CycleBounds bounds)
{
    int32_t end = lattice_at(&builder->plan.lattice, point_moved(reaches[last].cell, side, 1));
    Detour detour = {.start = start, .end = end, .cells = reaches[last].length};
    if (!builder_may_open(builder, end, side_opposite(side)) || end == start) {
        return false;
    }
    const PlannedRoom *from = builder_room_at(builder, start);
    const PlannedRoom *to = builder_room_at(builder, end);
    if ((bounds.kind == LINK_BOTH_WAYS ? to->zone != from->zone : to->zone > from->zone)
        || !count_rooms(builder, &detour, bounds)) {
        return false;
    }
    detour.headings[detour.cells] = side;
    for (int32_t i = last; i > 0; i = reaches[i].previous) {
        detour.headings[reaches[i].length - 1] = reaches[i].heading;
    }
    Checkpoint before = builder_checkpoint(builder);
    if (lay_detour(builder, &detour, bounds.kind)) {
        return true;
    }
    builder_undo(builder, before);
    return false;
}

/* Breadth first through the free cells, so that a detour never touches itself. */
bool add_cycle_from(Builder *builder, int32_t node, Side exit, CycleBounds bounds)
{
    const Lattice *lattice = &builder->plan.lattice;
    builder_use_effort(builder, 2);
    if (!builder_may_open(builder, node, exit)) {
        return false;
    }
    PassageRule passages = builder->rules->passages;
    int32_t most_cells =
        min32(bounds.most_rooms + (bounds.most_rooms + 1) * passages.most_passages, LONGEST_DETOUR);
    Point start = builder_node(builder, node)->cell;
    uint32_t seen[WINDOW] = {0};
    Reach reaches[MOST_REACHED];
    int32_t count = 0;
    reaches[count++] = (Reach){start, exit, NONE, 0};
    int32_t turn = rng_below(builder->rng, 2 * SIDE_COUNT);
    for (int32_t i = 0; i < count; i++) {
        Reach reach = reaches[i];
        builder_use_effort(builder, 14);
        Sides ways = i == 0 ? side_bit(exit) : ALL_SIDES & ~side_bit(side_opposite(reach.heading));
        Sides touching = lattice_touching(lattice, reach.cell, ways);
        if (builder->rules->apart && touching) {
            ways = touching = sides_count(touching) == 1 ? touching : 0;
        }
        for (int32_t j = 0; j < SIDE_COUNT; j++) {
            Side side = side_turned(NORTH, turn < SIDE_COUNT ? turn + j : turn - j);
            Point cell = point_moved(reach.cell, side, 1);
            Point spot = {cell.x - start.x + LONGEST_DETOUR, cell.y - start.y + LONGEST_DETOUR};
            if (touching & side_bit(side) && try_detour(builder, node, reaches, i, side, bounds)) {
                return true;
            }
            if (ways & ~touching & side_bit(side) && reach.length < most_cells && count < MOST_REACHED
                && box_contains(lattice->bounds, cell) && !(seen[spot.y] >> spot.x & 1)) {
                seen[spot.y] |= 1U << spot.x;
                reaches[count++] = (Reach){cell, side, i, reach.length + 1};
            }
        }
    }
    return false;
}
