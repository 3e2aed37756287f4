/*
 * A loop is a detour: a chain of new rooms, or a mere door, between two rooms that are there. It makes no
 * room less deep, so the boss stays the farthest, and it leaves a bridge for each lock.
 */
#include "dungeon/layout/draft.h"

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
} Wish;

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
static bool is_within(Draft *draft, int32_t node, Sides doors, int32_t goal, int32_t links)
{
    draft_spend(draft, 2);
    if (node == goal || links <= 0) {
        return node == goal && links >= 0;
    }
    for (; doors; doors &= doors - 1) {
        Side side = sides_first(doors);
        int32_t next = lattice_follow(&draft->lattice, node, &side);
        if (is_within(draft, next, draft_node(draft, next)->doors & ~side_bit(side_opposite(side)), goal,
                      links - 1)) {
            return true;
        }
    }
    return false;
}

/* Whether each stretch keeps a bridge when a loop leads around the steps from `low` to before `high`. */
static bool spares_locks(const Draft *draft, int32_t low, int32_t high)
{
    if (high - low > MOST_STEPS_BYPASSED) {
        return false;
    }
    int32_t lost = 0;
    for (int32_t step = low; step < high; step++) {
        int32_t stretch = draft_stretch(draft, step);
        lost = (step > low && stretch == draft_stretch(draft, step - 1) ? lost : 0)
               + !draft->spine.bypassed[step];
        if (lost == draft->spine.bridges[stretch]) {
            return false;
        }
    }
    return true;
}

static void bypass(Draft *draft, int32_t low, int32_t high)
{
    for (int32_t step = low; step < high; step++) {
        draft->spine.bridges[draft_stretch(draft, step)] -= !draft->spine.bypassed[step];
        draft->spine.bypassed[step] = true;
    }
}

/* Settles how many of a detour's cells are rooms. False if no number suits the wish and the depths. */
static bool count_rooms(Draft *draft, Detour *detour, Wish wish)
{
    const Node *from = draft_node(draft, detour->from);
    int32_t most = min32(detour->cells, wish.rooms);
    int32_t least = max32(abs(from->depth - draft_node(draft, detour->to)->depth) - 1,
                          draft->style.bare_loops ? 0 : detour->cells);
    while (least <= most && is_within(draft, detour->from, from->doors, detour->to, wish.loop - least - 2)) {
        least++;
    }
    if (least > most) {
        return false;
    }
    int32_t drawn = 0;
    for (int32_t i = 0; i < detour->cells && !draft->style.tight; i++) {
        drawn += !draft_skips_junction(draft);
    }
    detour->rooms = max32(least, min32(drawn, most));
    return true;
}

static bool lay_detour(Draft *draft, const Detour *detour)
{
    Lattice *lattice = &draft->lattice;
    int32_t first = lattice->nodes.count;
    int32_t node = detour->from;
    int32_t rooms = detour->rooms;
    int32_t end_depth = draft_node(draft, detour->to)->depth;
    for (int32_t i = 0; i < detour->cells; i++) {
        int32_t cells = detour->cells - i;
        bool is_room = rooms == cells || (rooms > 0 && rng_below(draft->rng, cells) < rooms);
        node = lattice_add(lattice, node, detour->headings[i], is_room ? ROLE_NORMAL : ROLE_PASSAGE);
        if (is_room) {
            draft_node(draft, node)->depth = min32(draft_node(draft, node)->depth, end_depth + rooms--);
        }
    }
    lattice_join(lattice, node, detour->headings[detour->cells]);
    bool closed = draft_fit(draft, detour->to) && draft_close(draft, detour->from, first);
    if (draft_commit(draft, first, closed)) {
        return true;
    }
    if (detour->cells == 0) {
        lattice_part(lattice, node, detour->headings[0]);
    }
    return false;
}

/* Tries the detour that ends with a step from `reaches[last]` into the room `to`. */
static bool try_detour(Draft *draft, int32_t from, const Reach *reaches, int32_t last, Side side, Wish wish)
{
    int32_t to = lattice_at(&draft->lattice, point_moved(reaches[last].cell, side, 1));
    Detour detour = {.from = from, .to = to, .cells = reaches[last].length};
    int32_t low = min32(draft_node(draft, from)->fork, draft_node(draft, detour.to)->fork);
    int32_t high = max32(draft_node(draft, from)->fork, draft_node(draft, detour.to)->fork);
    bool has_locks = draft->brief->spec->locks > 0;
    if (!draft_options(draft, detour.to, side_bit(side_opposite(side)))
        || (has_locks && !spares_locks(draft, low, high)) || !count_rooms(draft, &detour, wish)) {
        return false;
    }
    detour.headings[detour.cells] = side;
    for (int32_t i = last; i > 0; i = reaches[i].previous) {
        detour.headings[reaches[i].length - 1] = reaches[i].heading;
    }
    if (!lay_detour(draft, &detour)) {
        return false;
    }
    if (has_locks) {
        bypass(draft, low, high);
    }
    draft->loops_left--;
    return true;
}

/* The sides by which a detour may leave a cell. */
static Sides ways_on(const Draft *draft, Side heading)
{
    Sides back = side_bit(side_opposite(heading));
    Sides ways = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        ways |=
            door_rule_including(draft_rule(draft, ROLE_NORMAL), back | side_bit(side)) ? side_bit(side) : 0;
    }
    return ways & ~back;
}

/* Searches breadth first through the free cells behind one wall. */
static bool loop_from(Draft *draft, int32_t node, Side exit, Wish wish)
{
    const Lattice *lattice = &draft->lattice;
    draft_spend(draft, 2);
    if (!draft_options(draft, node, side_bit(exit))) {
        return false;
    }
    Point start = draft_node(draft, node)->cell;
    uint16_t seen[WINDOW] = {0};
    Reach reaches[WINDOW * WINDOW];
    int32_t count = 0;
    reaches[count++] = (Reach){start, exit, NONE, 0};
    for (int32_t i = 0; i < count; i++) {
        Reach reach = reaches[i];
        draft_spend(draft, 14);
        Sides ways = i == 0 ? side_bit(exit) : ways_on(draft, reach.heading);
        Sides touching = lattice_touching(lattice, reach.cell, ways);
        if (draft->brief->apart && touching) {
            ways = touching = sides_count(touching) == 1 ? touching : 0;
        }
        for (; ways; ways &= ways - 1) {
            Side side = sides_first(ways);
            Point cell = point_moved(reach.cell, side, 1);
            Point spot = {cell.x - start.x + LONGEST_DETOUR, cell.y - start.y + LONGEST_DETOUR};
            if (touching & side_bit(side)) {
                if (try_detour(draft, node, reaches, i, side, wish)) {
                    return true;
                }
            } else if (reach.length < wish.cells && box_contains(lattice->bounds, cell)
                       && !(seen[spot.y] >> spot.x & 1)) {
                seen[spot.y] |= (uint16_t)(1U << spot.x);
                reaches[count++] = (Reach){cell, side, i, reach.length + 1};
            }
        }
    }
    return false;
}

/* Tries some walls from all over the map; on a small one, all of them. */
static bool loop_anywhere(Draft *draft, Wish wish)
{
    /* A prime above any count of walls, so that no wall comes twice. */
    enum { STRIDE = 1000003 };
    int32_t walls = SIDE_COUNT * draft->lattice.nodes.count;
    int32_t wall = rng_below(draft->rng, walls);
    for (int32_t i = 0; i < min32(walls, MOST_STARTS); i++, wall = (wall + STRIDE) % walls) {
        if (loop_from(draft, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT), wish)) {
            return true;
        }
    }
    return false;
}

/* Tries the rooms from the oldest on, and never comes back to one that had no loop. */
static bool loop_in_order(Draft *draft, int32_t *scan, Wish wish)
{
    for (; *scan < draft->lattice.nodes.count; ++*scan) {
        int32_t offset = rng_below(draft->rng, SIDE_COUNT);
        for (int32_t i = 0; i < SIDE_COUNT; i++) {
            if (loop_from(draft, *scan, (Side)((offset + i) % SIDE_COUNT), wish)) {
                return true;
            }
        }
    }
    return false;
}

bool add_loop(Draft *draft)
{
    const Brief *brief = draft->brief;
    int32_t spare = min32(draft_spare(draft), LONGEST_DETOUR * draft->loops_left);
    if (!draft->style.tight) {
        /* Each later loop keeps the rooms of a small one. */
        int32_t rooms = min32(spare - (draft->loops_left - 1) * (brief->apart ? 2 : 1), LONGEST_DETOUR);
        int32_t cells = draft->style.bare_loops ? LONGEST_DETOUR : rooms;
        bool roomy = brief->apart || (!draft->style.bare_loops && spare >= FAIR_LOOP * draft->loops_left);
        if ((roomy && loop_anywhere(draft, (Wish){WIDE_LOOP, min32(cells, 3), rooms}))
            || (roomy && cells > 3 && loop_anywhere(draft, (Wish){WIDE_LOOP, cells, rooms}))
            || (!brief->apart && loop_anywhere(draft, (Wish){FAIR_LOOP, cells, rooms}))) {
            return true;
        }
        /* While rooms last, more growth may yet make a place for a wide loop. */
        if (spare > LONGEST_DETOUR / 2 * draft->loops_left + 1) {
            return false;
        }
    }
    /* Filling every corner before starting a row builds a block, which has the most loops for its rooms. */
    Wish row = {ANY_LOOP, 2, min32(spare, 2)};
    return loop_in_order(draft, &draft->corner_scan, (Wish){ANY_LOOP, 1, min32(spare, 1)})
           || (draft->style.any_row ? loop_anywhere(draft, row) : loop_in_order(draft, &draft->row_scan, row))
           || loop_anywhere(
               draft, (Wish){ANY_LOOP, draft->style.bare_loops ? LONGEST_DETOUR : min32(spare, 5), spare});
}
