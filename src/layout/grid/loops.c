/*
 * A loop is a detour: a chain of new rooms, or a mere door, between two rooms that are there. It makes no
 * room less deep, so the boss stays the farthest, and it leaves a bridge for each lock.
 */
#include "layout/grid/attempt.h"

#include <stdlib.h>

enum {
    WINDOW = 2 * LONGEST_DETOUR + 1,
    MOST_STEPS_BYPASSED = 24,
    MOST_STARTS = 40,
    /* The rooms of a loop. Four is a block of 2 by 2. */
    ANY_LOOP = 3,
    FAIR_LOOP = 6,
    WIDE_LOOP = 8,
};

typedef struct {
    int32_t loop;  /* the fewest rooms around it */
    int32_t cells; /* the most that it may take */
    int32_t rooms; /* the most that it may add */
} LoopBounds;

/* A cell that the search for a detour has reached. The first is the room that it starts from. */
typedef struct {
    Point cell;
    Side heading;
    int32_t previous, length;
} Reach;

typedef struct {
    int32_t from, to;
    int32_t cells, rooms;
    Side headings[LONGEST_DETOUR + 1]; /* into each cell, and then into `to` */
} Detour;

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than WIDE_LOOP */
static bool is_within(Attempt *attempt, int32_t node, Sides doors, int32_t goal, int32_t links)
{
    attempt_use_effort(attempt, 2);
    if (node == goal || links <= 0) {
        return node == goal && links >= 0;
    }
    for (; doors; doors &= doors - 1) {
        Side side = sides_first(doors);
        int32_t next = lattice_follow(&attempt->lattice, node, &side);
        if (is_within(attempt, next, attempt_node(attempt, next)->doors & ~side_bit(side_opposite(side)),
                      goal, links - 1)) {
            return true;
        }
    }
    return false;
}

/* Whether each stretch keeps a bridge when a loop leads around the steps from `low` to before `high`. */
static bool spares_locks(const Attempt *attempt, int32_t low, int32_t high)
{
    if (high - low > MOST_STEPS_BYPASSED) {
        return false;
    }
    int32_t lost = 0;
    for (int32_t step = low; step < high; step++) {
        int32_t stretch = attempt_stretch(attempt, step);
        lost = (step > low && stretch == attempt_stretch(attempt, step - 1) ? lost : 0)
               + !attempt->spine.bypassed[step];
        if (lost == attempt->spine.bridges[stretch]) {
            return false;
        }
    }
    return true;
}

static void bypass(Attempt *attempt, int32_t low, int32_t high)
{
    for (int32_t step = low; step < high; step++) {
        attempt->spine.bridges[attempt_stretch(attempt, step)] -= !attempt->spine.bypassed[step];
        attempt->spine.bypassed[step] = true;
    }
}

/* Settles how many of a detour's cells are rooms. False if no number suits the bounds and the depths. */
static bool count_rooms(Attempt *attempt, Detour *detour, LoopBounds bounds)
{
    const Node *from = attempt_node(attempt, detour->from);
    int32_t most = min32(detour->cells, bounds.rooms);
    int32_t least = max32(abs(from->depth - attempt_node(attempt, detour->to)->depth) - 1,
                          attempt->strategy.bare_loops ? 0 : detour->cells);
    while (least <= most
           && is_within(attempt, detour->from, from->doors, detour->to, bounds.loop - least - 2)) {
        least++;
    }
    if (least > most) {
        return false;
    }
    int32_t drawn = 0;
    for (int32_t i = 0; i < detour->cells && !attempt->strategy.tight; i++) {
        drawn += !attempt_skips_junction(attempt);
    }
    detour->rooms = max32(least, min32(drawn, most));
    return true;
}

static bool lay_detour(Attempt *attempt, const Detour *detour)
{
    Lattice *lattice = &attempt->lattice;
    int32_t first = lattice->nodes.count;
    int32_t node = detour->from;
    int32_t rooms = detour->rooms;
    int32_t end_depth = attempt_node(attempt, detour->to)->depth;
    for (int32_t i = 0; i < detour->cells; i++) {
        int32_t cells = detour->cells - i;
        bool is_room = rooms == cells || (rooms > 0 && rng_below(attempt->rng, cells) < rooms);
        node = lattice_add(lattice, node, detour->headings[i], is_room ? ROLE_NORMAL : ROLE_PASSAGE);
        if (is_room) {
            attempt_node(attempt, node)->depth =
                min32(attempt_node(attempt, node)->depth, end_depth + rooms--);
        }
    }
    lattice_join(lattice, node, detour->headings[detour->cells]);
    bool closed = attempt_fit(attempt, detour->to) && attempt_close(attempt, detour->from, first);
    if (attempt_commit(attempt, first, closed)) {
        return true;
    }
    if (detour->cells == 0) {
        lattice_part(lattice, node, detour->headings[0]);
    }
    return false;
}

/* Tries the detour that ends with a step from `reaches[last]` into the room `to`. */
static bool try_detour(Attempt *attempt, int32_t from, const Reach *reaches, int32_t last, Side side,
                       LoopBounds bounds)
{
    int32_t to = lattice_at(&attempt->lattice, point_moved(reaches[last].cell, side, 1));
    Detour detour = {.from = from, .to = to, .cells = reaches[last].length};
    int32_t low = min32(attempt_node(attempt, from)->fork, attempt_node(attempt, detour.to)->fork);
    int32_t high = max32(attempt_node(attempt, from)->fork, attempt_node(attempt, detour.to)->fork);
    bool has_locks = attempt->constraints->spec->locks > 0;
    if (!attempt_options(attempt, detour.to, side_bit(side_opposite(side)))
        || (has_locks && !spares_locks(attempt, low, high)) || !count_rooms(attempt, &detour, bounds)) {
        return false;
    }
    detour.headings[detour.cells] = side;
    for (int32_t i = last; i > 0; i = reaches[i].previous) {
        detour.headings[reaches[i].length - 1] = reaches[i].heading;
    }
    if (!lay_detour(attempt, &detour)) {
        return false;
    }
    if (has_locks) {
        bypass(attempt, low, high);
    }
    attempt->loops_left--;
    return true;
}

/* The sides by which a detour may leave a cell. */
static Sides ways_on(const Attempt *attempt, Side heading)
{
    Sides back = side_bit(side_opposite(heading));
    Sides ways = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        ways |= door_rule_including(attempt_rule(attempt, ROLE_NORMAL), back | side_bit(side))
                    ? side_bit(side)
                    : 0;
    }
    return ways & ~back;
}

/* Searches breadth first through the free cells behind one wall. */
static bool loop_from(Attempt *attempt, int32_t node, Side exit, LoopBounds bounds)
{
    const Lattice *lattice = &attempt->lattice;
    attempt_use_effort(attempt, 2);
    if (!attempt_options(attempt, node, side_bit(exit))) {
        return false;
    }
    Point start = attempt_node(attempt, node)->cell;
    uint16_t seen[WINDOW] = {0};
    Reach reaches[WINDOW * WINDOW];
    int32_t count = 0;
    reaches[count++] = (Reach){start, exit, NONE, 0};
    for (int32_t i = 0; i < count; i++) {
        Reach reach = reaches[i];
        attempt_use_effort(attempt, 14);
        Sides ways = i == 0 ? side_bit(exit) : ways_on(attempt, reach.heading);
        Sides touching = lattice_touching(lattice, reach.cell, ways);
        if (attempt->constraints->apart && touching) {
            ways = touching = sides_count(touching) == 1 ? touching : 0;
        }
        for (; ways; ways &= ways - 1) {
            Side side = sides_first(ways);
            Point cell = point_moved(reach.cell, side, 1);
            Point spot = {cell.x - start.x + LONGEST_DETOUR, cell.y - start.y + LONGEST_DETOUR};
            if (touching & side_bit(side)) {
                if (try_detour(attempt, node, reaches, i, side, bounds)) {
                    return true;
                }
            } else if (reach.length < bounds.cells && box_contains(lattice->bounds, cell)
                       && !(seen[spot.y] >> spot.x & 1)) {
                seen[spot.y] |= (uint16_t)(1U << spot.x);
                reaches[count++] = (Reach){cell, side, i, reach.length + 1};
            }
        }
    }
    return false;
}

/* Tries some walls from all over the map; on a small one, all of them. */
static bool loop_anywhere(Attempt *attempt, LoopBounds bounds)
{
    /* A prime above any count of walls, so that no wall comes twice. */
    enum { STRIDE = 1000003 };
    int32_t walls = SIDE_COUNT * attempt->lattice.nodes.count;
    int32_t wall = rng_below(attempt->rng, walls);
    for (int32_t i = 0; i < min32(walls, MOST_STARTS); i++, wall = (wall + STRIDE) % walls) {
        if (loop_from(attempt, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT), bounds)) {
            return true;
        }
    }
    return false;
}

/* Tries the rooms from the oldest on, and never comes back to one that had no loop. */
static bool loop_in_order(Attempt *attempt, int32_t *scan, LoopBounds bounds)
{
    for (; *scan < attempt->lattice.nodes.count; ++*scan) {
        int32_t offset = rng_below(attempt->rng, SIDE_COUNT);
        for (int32_t i = 0; i < SIDE_COUNT; i++) {
            if (loop_from(attempt, *scan, (Side)((offset + i) % SIDE_COUNT), bounds)) {
                return true;
            }
        }
    }
    return false;
}

bool add_loop(Attempt *attempt)
{
    const GridConstraints *constraints = attempt->constraints;
    int32_t spare = min32(attempt_spare(attempt), LONGEST_DETOUR * attempt->loops_left);
    if (!attempt->strategy.tight) {
        /* Each later loop keeps the rooms of a small one. */
        int32_t rooms =
            min32(spare - (attempt->loops_left - 1) * (constraints->apart ? 2 : 1), LONGEST_DETOUR);
        int32_t cells = attempt->strategy.bare_loops ? LONGEST_DETOUR : rooms;
        bool roomy =
            constraints->apart || (!attempt->strategy.bare_loops && spare >= FAIR_LOOP * attempt->loops_left);
        if ((roomy && loop_anywhere(attempt, (LoopBounds){WIDE_LOOP, min32(cells, 3), rooms}))
            || (roomy && cells > 3 && loop_anywhere(attempt, (LoopBounds){WIDE_LOOP, cells, rooms}))
            || (!constraints->apart && loop_anywhere(attempt, (LoopBounds){FAIR_LOOP, cells, rooms}))) {
            return true;
        }
        /* While rooms last, more growth may yet make a place for a wide loop. */
        if (spare > LONGEST_DETOUR / 2 * attempt->loops_left + 1) {
            return false;
        }
    }
    /* Filling every corner before starting a row builds a block, which has the most loops for its rooms. */
    LoopBounds row = {ANY_LOOP, 2, min32(spare, 2)};
    return loop_in_order(attempt, &attempt->corner_scan, (LoopBounds){ANY_LOOP, 1, min32(spare, 1)})
           || (attempt->strategy.any_row ? loop_anywhere(attempt, row)
                                         : loop_in_order(attempt, &attempt->row_scan, row))
           || loop_anywhere(
               attempt, (LoopBounds){ANY_LOOP,
                                     attempt->strategy.bare_loops ? LONGEST_DETOUR : min32(spare, 5), spare});
}
