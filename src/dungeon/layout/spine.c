/* The main path: a self-avoiding walk from the entrance, which steps back out of any trap. */
#include "dungeon/layout/draft.h"

#include "base/bitgrid.h"

#include <stdlib.h>

typedef struct {
    Draft *draft;
    Box field;       /* keeps the map compact */
    BitGrid visited; /* of the field; no cell is entered twice, so the walk takes linear time */
    int32_t *firsts; /* by depth: the node count before the step to it */
    Sides *tried;    /* by depth */
    Side *headings;  /* by depth: the direction of the step to it */
    unsigned turn;   /* of a spiral, in quarters */
} Walker;

/* A walk that only ever leads outward cannot trap itself, and needs no field. */
static bool is_fenced(const Draft *draft)
{
    return draft->style.walk == WALK_WANDERS || draft->style.walk == WALK_SPIRALS;
}

static Box choose_field(const Draft *draft)
{
    Box bounds = draft->lattice.bounds;
    int32_t cells =
        draft->brief->spec->rooms / (draft->brief->apart ? 1 : 2) + 6 * draft->style.path_length + 16;
    cells += (int32_t)(3 * cells * draft->brief->passage_share / DECIMAL_ONE);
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
    const Draft *draft = walker->draft;
    int32_t node = draft->spine.nodes[depth];
    const Node *room = draft_node(draft, node);
    Point cell = point_moved(room->cell, side, 1);
    bool outward = from_entrance(cell) > from_entrance(room->cell);
    bool is_new = box_contains(walker->field, cell) && !bitgrid_has(&walker->visited, in_field(walker, cell));
    bool allowed = is_fenced(draft) ? is_new : outward;
    DoorSets options = allowed ? draft_options(draft, node, side_bit(side)) : 0;
    if (!options || walker->tried[depth] & side_bit(side) || !draft_is_open(draft, node, side)) {
        return 0;
    }
    int64_t weight = 0;
    for (; options; options &= options - 1) {
        weight += draft_rule(draft, room->role)->weights[__builtin_ctz(options)];
    }
    bool straight = depth > 0 && side == walker->headings[depth];
    return weight * (outward ? 6 : 1) * (!straight ? 2 : draft->style.walk == WALK_RUNS ? 60 : 3);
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
    if (walker->draft->style.walk != WALK_SPIRALS || depth == 0) {
        return rng_weighted(walker->draft->rng, weights, SIDE_COUNT);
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
    Draft *draft = walker->draft;
    int32_t from = draft->spine.nodes[depth];
    int32_t first = draft->lattice.nodes.count;
    if (draft->lattice.rooms >= draft->brief->spec->rooms) {
        return false;
    }
    bool is_boss = last && draft->style.boss == BOSS_ENDS_PATH;
    int32_t added = draft_extend(draft, from, side, is_boss ? ROLE_BOSS : ROLE_NORMAL);
    Node *room = draft_node(draft, added);
    room->fork = depth + 1;
    bool closed = draft_close(draft, from, last ? first : added + 1);
    bool too_near = is_boss && draft->brief->spec->rooms >= 6 && from_entrance(room->cell) < 2;
    if (!draft_commit(draft, first, closed && !too_near)) {
        return false;
    }
    draft->spine.nodes[depth + 1] = added;
    walker->firsts[depth + 1] = first;
    walker->tried[depth + 1] = 0;
    walker->headings[depth + 1] = side;
    if (is_fenced(draft) && box_contains(walker->field, room->cell)) {
        bitgrid_add(&walker->visited, in_field(walker, room->cell));
    }
    return true;
}

/* Returns the length of the path, or NONE. A path runs on where its last room does not fit. */
static int32_t walk(Walker *walker)
{
    Draft *draft = walker->draft;
    int32_t wanted = draft->style.path_length;
    int32_t shortest = max32(draft->brief->spec->locks, min32(wanted, 2));
    int32_t depth = 0;
    for (int32_t moves = 0; depth >= 0 && moves < 100 + 16 * wanted; moves++) {
        draft_spend(draft, 30);
        int32_t side = choose_side(walker, depth);
        if (side == NONE) {
            lattice_truncate(&draft->lattice, walker->firsts[depth--]);
            continue;
        }
        walker->tried[depth] |= side_bit((Side)side);
        bool short_of_rooms = draft_spare(draft) <= draft->loops_left + 1 && depth + 1 >= shortest;
        if ((depth + 1 >= wanted || short_of_rooms) && step(walker, depth, (Side)side, true)) {
            return depth + 1;
        }
        depth += step(walker, depth, (Side)side, false);
    }
    return NONE;
}

static void divide_into_stretches(Draft *draft)
{
    Spine *spine = &draft->spine;
    int32_t locks = draft->brief->spec->locks;
    spine->bypassed = JOB_ZEROED(draft->job, bool, spine->length);
    spine->bridges = JOB_ZEROED(draft->job, int32_t, locks);
    spine->has_side = JOB_ZEROED(draft->job, bool, locks);
    for (int32_t i = 0; i < spine->length; i++) {
        spine->bridges[draft_stretch(draft, i)]++;
    }
    /* A floor should not open on a locked door, so the first step does not count where there is another. */
    if (!draft->style.tight && spine->bridges[0] > 1) {
        spine->bridges[0]--;
        spine->bypassed[0] = true;
    }
}

bool lay_spine(Draft *draft)
{
    Job *job = draft->job;
    int32_t rooms = draft->brief->spec->rooms;
    draft->spine.nodes = JOB_ARRAY(job, int32_t, rooms);
    draft->spine.nodes[0] = 0;

    ArenaMark mark = job_mark(job);
    Box field = choose_field(draft);
    Walker walker = {draft,
                     field,
                     bitgrid_new(job, field.width, field.height),
                     JOB_ARRAY(job, int32_t, rooms),
                     JOB_ARRAY(job, Sides, rooms),
                     JOB_ARRAY(job, Side, rooms),
                     draft->style.walk == WALK_SPIRALS && rng_below(draft->rng, 2) ? 1 : 3};
    walker.firsts[0] = 1;
    walker.tried[0] = 0;
    int32_t length = walk(&walker);
    job_release(job, mark);
    if (length == NONE) {
        return false;
    }
    draft->spine.length = length;
    if (draft->style.boss == BOSS_ENDS_PATH) {
        draft->boss = draft->spine.nodes[length];
    }
    if (draft->brief->spec->locks) {
        divide_into_stretches(draft);
    }
    return true;
}
