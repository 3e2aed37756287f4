#include "missions/player.h"

typedef struct {
    int32_t room;
    uint32_t looted, opened; /* rooms and links */
} Position;

typedef struct {
    Position position;
    int32_t length;
    bool wins;
} Node;

typedef struct {
    int32_t from, to;
} Move;

typedef struct {
    LIST(Node) nodes;
    LIST(Move) moves;
    int32_t *buckets;
    IntList next_in_bucket;
} Tree;

enum { BUCKETS = 4093 };

static int32_t copies(IntList list, int32_t type)
{
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        count += list.at[i] == type;
    }
    return count;
}

static int32_t in_hand(const FloorPlan *plan, Position at, int32_t type)
{
    int32_t count = plan->key_types.at[type].held;
    for (int32_t room = 0; room < plan->rooms.count; room++) {
        count += at.looted >> room & 1 ? copies(plan->rooms.at[room].gives, type) : 0;
    }
    for (int32_t i = 0; plan->key_types.at[type].consumed && i < plan->links.count; i++) {
        count -= at.opened >> i & 1 ? copies(plan->links.at[i].needs, type) : 0;
    }
    return count;
}

static void arrive(const FloorPlan *plan, Position *at, int32_t room)
{
    at->room = room;
    at->looted |= (uint32_t)(plan->rooms.at[room].gives.count > 0) << room;
}

static Position first_position(const FloorPlan *plan)
{
    Position at = {0};
    arrive(plan, &at, plan->entrance);
    return at;
}

static bool try_link(const FloorPlan *plan, Position *at, int32_t i)
{
    const PlanLink *link = &plan->links.at[i];
    bool forwards = link->from == at->room;
    if (!forwards && (link->to != at->room || link->one_way)) {
        return false;
    }
    if (!(at->opened >> i & 1)) {
        bool stays_open = link->shortcut;
        for (int32_t k = 0; k < link->needs.count; k++) {
            int32_t type = link->needs.at[k];
            if (in_hand(plan, *at, type) < copies(link->needs, type)) {
                return false;
            }
            stays_open |= plan->key_types.at[type].consumed;
        }
        if (link->shortcut && !forwards) {
            return false;
        }
        at->opened |= stays_open ? UINT32_C(1) << i : 0;
    }
    arrive(plan, at, forwards ? link->to : link->from);
    return true;
}

static int32_t find_or_add(Tree *tree, Position at, int32_t length, Job *job)
{
    int32_t *bucket = &tree->buckets[((uint32_t)at.room + 31 * at.looted + 1021 * at.opened) % BUCKETS];
    for (int32_t i = *bucket; tree->nodes.count > 0 && i != NONE; i = tree->next_in_bucket.at[i]) {
        Position other = tree->nodes.at[i].position;
        if (other.room == at.room && other.looted == at.looted && other.opened == at.opened) {
            return i;
        }
    }
    *LIST_PUSH(job, tree->next_in_bucket) = *bucket;
    *bucket = tree->nodes.count;
    *LIST_PUSH(job, tree->nodes) = (Node){at, length, false};
    return *bucket;
}

/* Every position that play gets to, nearest first, and whether it can still get to `last_room`. */
static Tree explore(const FloorPlan *plan, Position start, int32_t last_room, Job *job)
{
    Tree tree = {.buckets = job_nones(job, BUCKETS)};
    find_or_add(&tree, start, 1, job);
    for (int32_t i = 0; i < tree.nodes.count; i++) {
        tree.nodes.at[i].wins = tree.nodes.at[i].position.room == last_room;
        for (int32_t link = 0; !tree.nodes.at[i].wins && link < plan->links.count; link++) {
            Position at = tree.nodes.at[i].position;
            if (try_link(plan, &at, link)) {
                int32_t to = find_or_add(&tree, at, tree.nodes.at[i].length + 1, job);
                *LIST_PUSH(job, tree.moves) = (Move){i, to};
            }
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = tree.moves.count - 1; i >= 0; i--) {
            Move move = tree.moves.at[i];
            if (tree.nodes.at[move.to].wins && !tree.nodes.at[move.from].wins) {
                tree.nodes.at[move.from].wins = true;
                changed = true;
            }
        }
    }
    return tree;
}

Findings play_every_order(const FloorPlan *plan, Job *job)
{
    ArenaMark mark = job_mark(job);
    Findings findings = {0};
    Tree tree = explore(plan, first_position(plan), plan->boss, job);
    for (int32_t i = tree.nodes.count - 1; i >= 0; i--) {
        const Node *node = &tree.nodes.at[i];
        if (node->position.room == plan->boss) {
            findings.shortest_win = node->length;
        } else if (!node->wins && tree.nodes.at[0].wins) {
            findings.shortest_stranding = node->length;
        }
    }
    tree = explore(plan, first_position(plan), NONE, job);
    for (int32_t i = 0; i < tree.nodes.count; i++) {
        findings.entered |= 1U << tree.nodes.at[i].position.room;
    }
    job_release(job, mark);
    return findings;
}

static bool step_to(const FloorPlan *plan, Position *at, int32_t room)
{
    for (int32_t link = 0; link < plan->links.count; link++) {
        Position after = *at;
        if (try_link(plan, &after, link) && after.room == room) {
            *at = after;
            return true;
        }
    }
    return false;
}

WalkEnd play_walk(const FloorPlan *plan, IntList rooms, Job *job)
{
    Position at = first_position(plan);
    if (rooms.count == 0 || rooms.at[0] != at.room) {
        return WALK_IS_ILLEGAL;
    }
    for (int32_t i = 1; i < rooms.count; i++) {
        if (at.room == plan->boss || !step_to(plan, &at, rooms.at[i])) {
            return WALK_IS_ILLEGAL;
        }
    }
    if (at.room == plan->boss) {
        return WALK_WINS;
    }
    ArenaMark mark = job_mark(job);
    bool can_win = explore(plan, at, plan->boss, job).nodes.at[0].wins;
    job_release(job, mark);
    return can_win ? WALK_GOES_ON : WALK_STRANDS;
}
