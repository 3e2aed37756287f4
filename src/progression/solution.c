#include "progression/solution.h"

#include "progression/shortest_walk.h"
#include "progression/unlocking.h"

/* Where a search may end, besides the boss room. */
typedef struct {
    int32_t room;     /* or NONE */
    int32_t key_type; /* a room in which such a key still lies, or NONE */
    bool any_change;  /* any key that still lies, or a lock to spend one on */
} Target;

typedef struct {
    Player player;
    const Graph *graph;
    int32_t *queue;
    Arc *came_by;     /* by room: the link, and the room before it */
    int32_t *seen_in; /* by room: the last search that met it */
    int32_t searches;
} Walker;

static bool holds_key(const Player *player, int32_t room, int32_t type)
{
    int32_t key = player->entered[room] ? NONE : player->first_key[room];
    while (key != NONE && type != NONE && player->dungeon->keys.at[key].lock != type + 1) {
        key = player->next_key[key];
    }
    return key != NONE;
}

static bool is_target(const Player *player, int32_t room, Target target)
{
    return room == target.room || room == player->dungeon->boss.room
           || ((target.any_change || target.key_type != NONE) && holds_key(player, room, target.key_type));
}

/* The nearest target, or NONE. The search ends there, so its cost is that of the neighbourhood. */
static int32_t search(Walker *walker, Target target)
{
    const Player *player = &walker->player;
    const Graph *graph = walker->graph;
    int32_t count = 1;
    walker->queue[0] = player_room(player);
    walker->seen_in[walker->queue[0]] = ++walker->searches;
    for (int32_t i = 0; i < count && walker->queue[0] != target.room; i++) {
        int32_t room = walker->queue[i];
        job_spend(player->job, 2 * (int64_t)graph_degree(graph, room));
        for (int32_t a = graph->first[room]; a < graph->first[room + 1]; a++) {
            Arc arc = graph->arcs[a];
            const Link *link = &player->dungeon->links.at[arc.edge];
            if (walker->seen_in[arc.to] == walker->searches || !player_can_cross(player, room, arc.edge)
                || leads_to_secret_room(player->dungeon, arc)) {
                continue;
            }
            bool spends = link->lock && player_would_spend(player, arc.edge);
            if (spends && !target.any_change) {
                continue;
            }
            walker->seen_in[arc.to] = walker->searches;
            walker->came_by[arc.to] = (Arc){room, arc.edge};
            walker->queue[count++] = arc.to;
            if (spends || is_target(player, arc.to, target)) {
                return arc.to;
            }
        }
    }
    return walker->queue[0] == target.room ? target.room : NONE;
}

/* Walks the way that the last search found. */
static void follow(Walker *walker, int32_t end)
{
    int32_t count = 0;
    for (int32_t room = end; room != player_room(&walker->player); room = walker->came_by[room].to) {
        walker->queue[count++] = room;
    }
    while (count > 0) {
        int32_t room = walker->queue[--count];
        player_step(&walker->player, (Arc){room, walker->came_by[room].edge});
    }
}

static bool walk_to(Walker *walker, Target target)
{
    int32_t end = search(walker, target);
    if (end != NONE) {
        follow(walker, end);
    }
    return end != NONE;
}

/* Takes a key that lies on the way to the lock or, failing that, the nearest. */
static bool fetch_key(Walker *walker, int32_t type, int32_t before_lock)
{
    const Player *player = &walker->player;
    int32_t end = search(walker, (Target){before_lock, NONE, false});
    for (int32_t room = end; room != NONE && room != player_room(player); room = walker->came_by[room].to) {
        if (holds_key(player, room, type)) {
            follow(walker, room);
            return true;
        }
    }
    return walk_to(walker, (Target){NONE, type, false});
}

/*
 * A room that must be entered before this one, and is not yet, or NONE. A lasting key comes before the way to
 * its lock, which may lead far past it.
 */
static int32_t prerequisite(const Player *player, const Unlocking *unlocking, int32_t room)
{
    bool is_threshold = unlocking->threshold[room] == room;
    int32_t type = is_threshold ? player_lacks(player, unlocking->lock[room].edge) : NONE;
    int32_t before = type == NONE || player->types.at[type].consumed ? NONE : unlocking->key_room[type];
    if (before == NONE || player->entered[before]) {
        before = unlocking->threshold[is_threshold ? unlocking->lock[room].to : room];
    }
    return before != NONE && !player->entered[before] ? before : NONE;
}

/* Enters the room, or fetches a key for it. */
static bool approach(Walker *walker, const Unlocking *unlocking, int32_t room)
{
    Player *player = &walker->player;
    if (unlocking->threshold[room] != room) {
        return walk_to(walker, (Target){room, NONE, false});
    }
    Arc lock = unlocking->lock[room];
    int32_t type = player_lacks(player, lock.edge);
    if (type != NONE) {
        return fetch_key(walker, type, lock.to);
    }
    if (!walk_to(walker, (Target){lock.to, NONE, false})) {
        return false;
    }
    if (player_room(player) == lock.to && !player->entered[room]) {
        player_step(player, (Arc){room, lock.edge});
    }
    return true;
}

/* Where the chain of locks cannot be followed, any change will do, since none strands the player. */
static bool walk_through_locks(Walker *walker)
{
    Player *player = &walker->player;
    Unlocking unlocking = find_unlocking(player, walker->graph);
    IntList goals = {JOB_ARRAY(player->job, int32_t, walker->graph->node_count), 1};
    goals.at[0] = player->dungeon->boss.room;
    while (!player->entered[goals.at[0]]) {
        int32_t room = goals.at[goals.count - 1];
        if (player->entered[room]) {
            goals.count--;
            continue;
        }
        int32_t before = prerequisite(player, &unlocking, room);
        if (before != NONE) {
            goals.at[goals.count++] = before;
        } else if (!approach(walker, &unlocking, room) && !walk_to(walker, (Target){NONE, NONE, true})) {
            return false;
        }
    }
    return true;
}

/*
 * Whether a winning walk can be played on from step `at`, by a player who has left some of it out. If so, its
 * steps become this player's. One who has caught up with its gains need not play the rest.
 */
static bool try_resume(Player *player, Footstep *steps, int32_t at, int32_t count)
{
    int32_t start = player->walk.count;
    bool can_go_on = true;
    for (int32_t i = at; can_go_on && i + 1 < count && player_last_step(player)->gains < steps[i].gains;
         i++) {
        can_go_on = player_can_cross(player, player_room(player), steps[i + 1].arc.edge);
        if (can_go_on) {
            player_step(player, steps[i + 1].arc);
        }
    }
    if (can_go_on) {
        memcpy(steps + at, player->walk.at + start - 1,
               (size_t)(player->walk.count - start + 1) * sizeof *steps);
    }
    player_rewind(player, start);
    return can_go_on;
}

/* By step: a lasting key that the rest of the walk needs before it passes one, or NONE. */
static const int32_t *find_keys_carried(const Player *player)
{
    int32_t *carried = job_nones(player->job, (size_t)player->walk.count);
    int32_t *passed_at = JOB_ZEROED(player->job, int32_t, player->types.count);
    for (int32_t step = 1; step < player->walk.count; step++) {
        Arc arc = player->walk.at[step].arc;
        IntList needs = player->dungeon->links.at[arc.edge].needs;
        for (int32_t i = 0; i < needs.count; i++) {
            int32_t type = needs.at[i];
            if (!player->types.at[type].consumed && passed_at[type] != NONE) {
                job_spend(player->job, step - passed_at[type]);
                for (int32_t before = passed_at[type]; before < step; before++) {
                    carried[before] = type;
                }
                passed_at[type] = NONE;
            }
        }
        for (int32_t key = player->first_key[arc.to]; key != NONE; key = player->next_key[key]) {
            int32_t *passed = &passed_at[player->dungeon->keys.at[key].lock - 1];
            *passed = *passed == NONE ? NONE : step;
        }
    }
    return carried;
}

/* Plays the walk again, and leaves out each closed part that the rest can do without. */
static void drop_closed_parts(Player *player, int32_t rooms)
{
    int32_t count = player->walk.count;
    Footstep *steps =
        memcpy(JOB_ARRAY(player->job, Footstep, count), player->walk.at, (size_t)count * sizeof *steps);
    int32_t *next_visit = JOB_ARRAY(player->job, int32_t, count);
    int32_t *first_visit = job_nones(player->job, (size_t)rooms);
    for (int32_t i = count - 1; i >= 0; i--) {
        next_visit[i] = first_visit[steps[i].arc.to];
        first_visit[steps[i].arc.to] = i;
    }
    /* Without this, each room on a long way to a key would replay the way back. */
    const int32_t *carried = find_keys_carried(player);
    player_rewind(player, 1);
    for (int32_t i = 0; i < count - 1;) {
        for (int32_t again = next_visit[i]; again != NONE; again = next_visit[again]) {
            bool lacks_key = carried[again] != NONE && player->in_hand[carried[again]] == 0;
            i = !lacks_key && try_resume(player, steps, again, count) ? again : i;
        }
        player_step(player, steps[++i].arc);
    }
}

IntList find_solution(Job *job, KeyTypeList types, const Dungeon *dungeon, const Graph *graph, bool has_locks)
{
    int32_t rooms = graph->node_count;
    Walker walker = {player_start(job, types, dungeon), graph,
                     JOB_ARRAY(job, int32_t, rooms),    JOB_ARRAY(job, Arc, rooms),
                     JOB_ZEROED(job, int32_t, rooms),   0};
    Player *player = &walker.player;
    if (!(has_locks ? walk_through_locks(&walker)
                    : walk_to(&walker, (Target){dungeon->boss.room, NONE, false}))) {
        return (IntList){0};
    }
    for (int32_t longer = INT32_MAX; has_locks && player->walk.count < longer;) {
        longer = player->walk.count;
        drop_closed_parts(player, rooms);
    }
    IntList solution = {JOB_ARRAY(job, int32_t, player->walk.count), player->walk.count};
    for (int32_t i = 0; i < solution.count; i++) {
        solution.at[i] = player->walk.at[i].arc.to;
    }
    if (has_locks) {
        shorten_walk(job, types, dungeon, graph, &solution);
    }
    return solution;
}
