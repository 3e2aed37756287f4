#include "progression/locks.h"

/* A shortest way from the entrance to the boss. Step n leads from its room at depth n to the next. */
typedef struct {
    int32_t length;
    int32_t *rooms;        /* by depth */
    int32_t *fork;         /* for each room, the depth at which the way to it leaves the main path */
    int32_t *sides_before; /* for each depth, the rooms off the path whose fork is less deep */
    IntList bridges;       /* the steps that cannot be walked around */
} MainPath;

int32_t *count_bridges_before(Job *job, const LinkGraph *links)
{
    const Search *search = &links->search;
    const bool *bridges = graph_bridges(job, &links->graph, search);
    int32_t *before = JOB_ZEROED(job, int32_t, search->order.count);
    for (int32_t i = 1; i < search->order.count; i++) {
        Arc up = search->parent[search->order.at[i]];
        before[search->order.at[i]] = before[up.to] + bridges[up.edge];
    }
    return before;
}

static MainPath trace_main_path(Job *job, const LinkGraph *links, int32_t boss)
{
    const Search *search = &links->search;
    int32_t length = search->distance[boss];
    MainPath path = {length,
                     JOB_ARRAY(job, int32_t, length + 1),
                     job_nones(job, (size_t)search->order.count),
                     JOB_ZEROED(job, int32_t, length + 2),
                     {JOB_ARRAY(job, int32_t, length), 0}};
    for (int32_t room = boss; room != NONE; room = search->parent[room].to) {
        path.rooms[search->distance[room]] = room;
        path.fork[room] = search->distance[room];
    }
    for (int32_t i = 0; i < search->order.count; i++) {
        int32_t room = search->order.at[i];
        if (path.fork[room] == NONE) {
            path.fork[room] = path.fork[search->parent[room].to];
            path.sides_before[path.fork[room] + 1]++;
        }
    }
    for (int32_t step = 0; step < length; step++) {
        path.sides_before[step + 1] += path.sides_before[step];
        if (links->bridges_before[path.rooms[step + 1]] > links->bridges_before[path.rooms[step]]) {
            path.bridges.at[path.bridges.count++] = step;
        }
    }
    return path;
}

/*
 * Cuts the path into one equal stretch for each lock, and aims at the later half of each. A lock then moves
 * on within its stretch until there is a side room for its key.
 */
static int32_t *choose_steps(Job *job, Rng *rng, const MainPath *path, int32_t locks)
{
    int32_t *steps = JOB_ARRAY(job, int32_t, locks);
    const int32_t *bridges = path->bridges.at;
    int32_t bridge = 0;
    int32_t sides_passed = 0;
    for (int32_t lock = 0; lock < locks; lock++, bridge++) {
        int32_t end = path->length * (lock + 1) / locks;
        int32_t target = rng_between(rng, (path->length * lock / locks + end) / 2, end - 1);
        int32_t latest = path->bridges.count - (locks - lock);
        while (bridge < latest) {
            int32_t sides = path->sides_before[bridges[bridge] + 1];
            bool wants_later = bridges[bridge] < target || sides == sides_passed;
            if (sides > lock && !(wants_later && bridges[bridge + 1] < end)) {
                break;
            }
            /* With no side room left for the key, half of the next stretch is worth giving up. */
            if (bridges[bridge + 1] >= end + (path->length / locks + 1) / 2) {
                break;
            }
            bridge++;
        }
        steps[lock] = bridges[bridge];
        sides_passed = path->sides_before[steps[lock] + 1];
    }
    return steps;
}

/* The rooms off the main path, in the order of their forks. */
static int32_t *sort_side_rooms(Job *job, const LinkGraph *links, const MainPath *path)
{
    int32_t *sorted = JOB_ARRAY(job, int32_t, links->graph.node_count);
    int32_t *placed = JOB_ZEROED(job, int32_t, path->length + 1);
    for (int32_t room = 0; room < links->graph.node_count; room++) {
        int32_t fork = path->fork[room];
        if (path->rooms[fork] != room) {
            sorted[path->sides_before[fork] + placed[fork]++] = room;
        }
    }
    return sorted;
}

/* Draws among the best of some side rooms: a key belongs at the end of a detour, in a room with no other use.
 */
static int32_t draw_hiding_place(Rng *rng, const Dungeon *dungeon, const LinkGraph *links,
                                 const int32_t *rooms, int32_t count)
{
    int32_t best = 0;
    int32_t best_merit = -1;
    int32_t equals = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t merit = 2 * (strcmp(dungeon->rooms.at[rooms[i]].type, ROOM_NORMAL) == 0)
                        + (graph_degree(&links->graph, rooms[i]) == 1);
        if (merit > best_merit) {
            best_merit = merit;
            equals = 0;
        }
        if (merit == best_merit && rng_below(rng, ++equals) == 0) {
            best = i;
        }
    }
    return best;
}

/*
 * A key goes to a side room of the zone before its lock, or else to the latest side room that holds none.
 * Failing that, a side room takes a second key, but no third: even the smallest room has tiles for two.
 */
static void hide_keys(Job *job, Rng *rng, Dungeon *dungeon, const LinkGraph *links, const MainPath *path,
                      const int32_t *steps)
{
    const int32_t *sides = sort_side_rooms(job, links, path);
    IntList empty = {JOB_ARRAY(job, int32_t, links->graph.node_count), 0};
    IntList holding = {JOB_ARRAY(job, int32_t, dungeon->keys.count), 0};
    int32_t passed = 0;
    for (int32_t key = 0; key < dungeon->keys.count; key++) {
        int32_t zone_start = empty.count;
        for (; passed < path->sides_before[steps[key] + 1]; passed++) {
            empty.at[empty.count++] = sides[passed];
        }
        int32_t room = NONE;
        if (empty.count > 0) {
            int32_t first = min32(zone_start, empty.count - 1);
            int32_t drawn =
                first + draw_hiding_place(rng, dungeon, links, empty.at + first, empty.count - first);
            room = holding.at[holding.count++] = empty.at[drawn];
            empty.at[drawn] = empty.at[--empty.count];
        } else if (holding.count > 0) {
            room = holding.at[--holding.count];
        } else {
            int32_t first = key ? steps[key - 1] + 1 : min32(1, steps[0]);
            room = path->rooms[rng_between(rng, first, steps[key])];
        }
        dungeon->keys.at[key] = (Key){{.room = room}, key + 1};
    }
}

bool place_locks(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const LinkGraph *links)
{
    int32_t lockable = links->bridges_before[dungeon->boss.room];
    if (lockable < spec->locks) {
        return job_fail(job, ERROR_IMPOSSIBLE, "/locks",
                        "Only %d of the links on the way to the boss cannot be walked around, and each lock "
                        "needs one. Ask for fewer locks, or put more rooms in a row before the boss.",
                        lockable);
    }
    job_spend(job, 10 * (int64_t)dungeon->rooms.count);
    dungeon->keys.at = JOB_ZEROED(job, Key, spec->locks);
    dungeon->keys.count = spec->locks;

    ArenaMark mark = job_mark(job);
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_ROLES, ROLES_LOCKS);
    MainPath path = trace_main_path(job, links, dungeon->boss.room);
    const int32_t *steps = choose_steps(job, &rng, &path, spec->locks);
    for (int32_t lock = 0; lock < spec->locks; lock++) {
        dungeon->links.at[links->search.parent[path.rooms[steps[lock] + 1]].edge].lock = lock + 1;
    }
    hide_keys(job, &rng, dungeon, links, &path, steps);
    job_release(job, mark);
    return true;
}
