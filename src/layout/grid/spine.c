/* The main path: a self-avoiding walk from the entrance, which steps back out of any trap. */
#include "layout/grid/attempt.h"

#include "base/bitgrid.h"

#include <stdlib.h>

typedef struct {
    Attempt *attempt;
    Box field;       /* keeps the map compact */
    BitGrid visited; /* of the field; no cell is entered twice, so the walk takes linear time */
    int32_t *firsts; /* by depth: the node count before the step to it */
    Sides *tried;    /* by depth */
    Side *headings;  /* by depth: the direction of the step to it */
    unsigned turn;   /* of a spiral, in quarters */
} Walker;

/* A walk that only ever leads outward cannot trap itself, and needs no field. */
static bool is_fenced(const Attempt *attempt)
{
    return attempt->strategy.walk == WALK_WANDERS || attempt->strategy.walk == WALK_SPIRALS;
}

static Box choose_field(const Attempt *attempt)
{
    Box bounds = attempt->lattice.bounds;
    int32_t cells = attempt->constraints->spec->rooms / (attempt->constraints->apart ? 1 : 2)
                    + 6 * attempt->strategy.path_length + 16;
    cells += (int32_t)(3 * cells * attempt->constraints->passage_share / DECIMAL_ONE);
    int32_t height = min32(bounds.height, square_root(cells) + 1);
    int32_t width = min32(bounds.width, cells / height + 1);
    height = min32(bounds.height, cells / width + 1);
    return (Box){-(width / 2), -(height / 2), width, height};
}

static int32_t from_entrance(Point cell)
{
    return abs(cell.x) + abs(cell.y);
}

static Point in_field(const Walker *walker, Point cell)
{
    return (Point){cell.x - walker->field.x, cell.y - walker->field.y};
}

/* How much the walk likes a step, or 0 if it may not take it. */
static int64_t appeal(const Walker *walker, int32_t depth, Side side)
{
    const Attempt *attempt = walker->attempt;
    int32_t node = attempt->spine.nodes[depth];
    const Node *room = attempt_node(attempt, node);
    Point cell = point_moved(room->cell, side, 1);
    bool outward = from_entrance(cell) > from_entrance(room->cell);
    bool is_new = box_contains(walker->field, cell) && !bitgrid_has(&walker->visited, in_field(walker, cell));
    bool allowed = is_fenced(attempt) ? is_new : outward;
    DoorSets options = allowed ? attempt_options(attempt, node, side_bit(side)) : 0;
    if (!options || walker->tried[depth] & side_bit(side) || !attempt_is_open(attempt, node, side)) {
        return 0;
    }
    int64_t weight = 0;
    for (; options; options &= options - 1) {
        weight += attempt_rule(attempt, room->role)->weights[bits_first(options)];
    }
    bool straight = depth > 0 && side == walker->headings[depth];
    return weight * (outward ? 6 : 1) * (!straight ? 2 : attempt->strategy.walk == WALK_RUNS ? 60 : 3);
}

/* The next side to try, or NONE. */
static int32_t choose_side(Walker *walker, int32_t depth)
{
    int64_t weights[SIDE_COUNT];
    int64_t total = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        total += weights[side] = appeal(walker, depth, side);
    }
    if (total == 0) {
        return NONE;
    }
    if (walker->attempt->strategy.walk != WALK_SPIRALS || depth == 0) {
        return rng_weighted(walker->attempt->rng, weights, SIDE_COUNT);
    }
    unsigned side = (walker->headings[depth] + walker->turn) % SIDE_COUNT;
    while (weights[side] == 0) {
        side = (side + SIDE_COUNT - walker->turn) % SIDE_COUNT;
    }
    return (int32_t)side;
}

/* Adds the room after `depth`. It stays open for the next step, unless it is the last. */
static bool step(Walker *walker, int32_t depth, Side side, bool last)
{
    Attempt *attempt = walker->attempt;
    int32_t from = attempt->spine.nodes[depth];
    int32_t first = attempt->lattice.nodes.count;
    if (attempt->lattice.rooms >= attempt->constraints->spec->rooms) {
        return false;
    }
    bool is_boss = last && attempt->strategy.boss == BOSS_ENDS_PATH;
    int32_t added = attempt_extend(attempt, from, side, is_boss ? ROLE_BOSS : ROLE_NORMAL);
    Node *room = attempt_node(attempt, added);
    room->fork = depth + 1;
    bool closed = attempt_close(attempt, from, last ? first : added + 1);
    bool too_near = is_boss && attempt->constraints->spec->rooms >= 6 && from_entrance(room->cell) < 2;
    if (!attempt_commit(attempt, first, closed && !too_near)) {
        return false;
    }
    attempt->spine.nodes[depth + 1] = added;
    walker->firsts[depth + 1] = first;
    walker->tried[depth + 1] = 0;
    walker->headings[depth + 1] = side;
    if (is_fenced(attempt) && box_contains(walker->field, room->cell)) {
        bitgrid_add(&walker->visited, in_field(walker, room->cell));
    }
    return true;
}

/* Returns the length of the path, or NONE. A path runs on where its last room does not fit. */
static int32_t walk(Walker *walker)
{
    Attempt *attempt = walker->attempt;
    int32_t wanted = attempt->strategy.path_length;
    int32_t shortest = max32(attempt->constraints->spec->locks, min32(wanted, 2));
    int32_t depth = 0;
    for (int32_t moves = 0; depth >= 0 && moves < 100 + 16 * wanted; moves++) {
        attempt_use_effort(attempt, 30);
        int32_t side = choose_side(walker, depth);
        if (side == NONE) {
            lattice_truncate(&attempt->lattice, walker->firsts[depth--]);
            continue;
        }
        walker->tried[depth] |= side_bit((Side)side);
        bool short_of_rooms = attempt_spare(attempt) <= attempt->loops_left + 1 && depth + 1 >= shortest;
        if ((depth + 1 >= wanted || short_of_rooms) && step(walker, depth, (Side)side, true)) {
            return depth + 1;
        }
        depth += step(walker, depth, (Side)side, false);
    }
    return NONE;
}

static void divide_into_stretches(Attempt *attempt)
{
    Spine *spine = &attempt->spine;
    int32_t locks = attempt->constraints->spec->locks;
    spine->bypassed = JOB_ZEROED(attempt->job, bool, spine->length);
    spine->bridges = JOB_ZEROED(attempt->job, int32_t, locks);
    spine->has_side = JOB_ZEROED(attempt->job, bool, locks);
    for (int32_t i = 0; i < spine->length; i++) {
        spine->bridges[attempt_stretch(attempt, i)]++;
    }
    /* A floor should not open on a locked door, so the first step does not count where there is another. */
    if (!attempt->strategy.tight && spine->bridges[0] > 1) {
        spine->bridges[0]--;
        spine->bypassed[0] = true;
    }
}

bool lay_spine(Attempt *attempt)
{
    Job *job = attempt->job;
    int32_t rooms = attempt->constraints->spec->rooms;
    attempt->spine.nodes = JOB_ARRAY(job, int32_t, rooms);
    attempt->spine.nodes[0] = 0;

    ArenaMark mark = job_mark(job);
    Box field = choose_field(attempt);
    Walker walker = {attempt,
                     field,
                     bitgrid_new(job, field.width, field.height),
                     JOB_ARRAY(job, int32_t, rooms),
                     JOB_ARRAY(job, Sides, rooms),
                     JOB_ARRAY(job, Side, rooms),
                     attempt->strategy.walk == WALK_SPIRALS && rng_below(attempt->rng, 2) ? 1 : 3};
    walker.firsts[0] = 1;
    walker.tried[0] = 0;
    int32_t length = walk(&walker);
    job_release(job, mark);
    if (length == NONE) {
        return false;
    }
    attempt->spine.length = length;
    if (attempt->strategy.boss == BOSS_ENDS_PATH) {
        attempt->boss = attempt->spine.nodes[length];
    }
    if (attempt->constraints->spec->locks) {
        divide_into_stretches(attempt);
    }
    return true;
}
