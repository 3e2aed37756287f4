#include "progression/roles.h"

#include "base/names.h"
#include "progression/locks.h"

static bool is_normal(const Room *room)
{
    return strcmp(room->type, ROOM_NORMAL) == 0;
}

/* How many rooms of each special type are still to be chosen: a layout or a designer may have typed some. */
static bool count_missing(const DungeonSpec *spec, Job *job, const Dungeon *dungeon, const LinkGraph *links,
                          int32_t *missing)
{
    NameIndex types = names_new(job, spec->specials.count);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        names_add(&types, spec->specials.at[i].type, i);
        missing[i] = spec->specials.at[i].count;
    }
    job_spend(job, 4 * (int64_t)dungeon->rooms.count);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        const Room *room = &dungeon->rooms.at[id];
        int32_t i = is_normal(room) || id == dungeon->boss.room ? NONE : names_find(&types, room->type);
        if (i == NONE) {
            continue;
        }
        if (--missing[i] < 0) {
            return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/count", i),
                            "The graph already has more than %d rooms of type \"%s\". Raise count, or leave "
                            "this entry out.",
                            spec->specials.at[i].count, room->type);
        }
        if (spec->specials.at[i].dead_end && graph_degree(&links->graph, id) != 1) {
            return job_fail(
                job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/deadEnd", i),
                "The graph's room \"%s\" has the type \"%s\" but is no dead end. Change its type, "
                "or leave out deadEnd.",
                room->name, room->type);
        }
    }
    return true;
}

/* Whether the specials leave a dead end for the boss. */
static bool has_spare_dead_end(const DungeonSpec *spec, const Dungeon *dungeon, const LinkGraph *links,
                               const int32_t *missing)
{
    int32_t spare = 0;
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        spare += graph_degree(&links->graph, id) == 1 && is_normal(&dungeon->rooms.at[id]);
    }
    for (int32_t i = 0; i < spec->specials.count; i++) {
        spare -= spec->specials.at[i].dead_end ? missing[i] : 0;
    }
    return spare > 0;
}

/* Of the deepest rooms, the one that suits the rest of the request best. No draw decides, so no seed fails.
 */
static int32_t farthest_room(const DungeonSpec *spec, const Dungeon *dungeon, const LinkGraph *links,
                             bool wants_dead_end)
{
    const IntList *order = &links->search.order;
    int32_t best = order->at[order->count - 1];
    int32_t deepest = dungeon->rooms.at[best].depth;
    int32_t best_merit = -1;
    for (int32_t i = order->count - 1; i >= 0 && dungeon->rooms.at[order->at[i]].depth == deepest; i--) {
        int32_t id = order->at[i];
        int32_t lockable = spec->locks ? min32(links->bridges_before[id], spec->locks) : 0;
        int32_t merit = 4 * lockable + 2 * is_normal(&dungeon->rooms.at[id])
                        + ((graph_degree(&links->graph, id) == 1) == wants_dead_end);
        if (merit > best_merit) {
            best_merit = merit;
            best = id;
        }
    }
    return best;
}

static int32_t last_room(const Dungeon *dungeon)
{
    int32_t last = dungeon->rooms.count - 1;
    return last > 0 && last == dungeon->entrance.room ? last - 1 : last;
}

/* Gives their types to the specials that ask for a dead end, or to the others. */
static bool choose_specials(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const LinkGraph *links,
                            const int32_t *missing, bool dead_ends)
{
    ArenaMark mark = job_mark(job);
    IntList pool = {JOB_ARRAY(job, int32_t, dungeon->rooms.count), 0};
    job_spend(job, 2 * (int64_t)dungeon->rooms.count);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        if ((!dead_ends || graph_degree(&links->graph, id) == 1) && is_normal(&dungeon->rooms.at[id])) {
            pool.at[pool.count++] = id;
        }
    }
    Rng rng;
    rng_open(&rng, &dungeon->seed, STREAM_ROLES, dead_ends ? ROLES_DEAD_ENDS : ROLES_SPECIALS);
    for (int32_t i = 0; i < spec->specials.count; i++) {
        const SpecialSpec *special = &spec->specials.at[i];
        int32_t wanted = special->dead_end == dead_ends ? missing[i] : 0;
        if (wanted > pool.count) {
            return job_fail(job, ERROR_IMPOSSIBLE, job_format(job, "/specials/%d/count", i),
                            "\"%s\" needs %d more %s, and only %d of type normal are left. Ask for fewer, or "
                            "add some to the graph.",
                            special->type, wanted, dead_ends ? "dead ends" : "rooms", pool.count);
        }
        for (; wanted > 0; wanted--) {
            int32_t drawn = rng_below(&rng, pool.count);
            dungeon->rooms.at[pool.at[drawn]].type = special->type;
            pool.at[drawn] = pool.at[--pool.count];
        }
    }
    job_release(job, mark);
    return true;
}

static LinkGraph measure_depths(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    Edge *edges = JOB_ARRAY(job, Edge, dungeon->links.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        edges[i] = (Edge){dungeon->links.at[i].from, dungeon->links.at[i].to};
        dungeon->links.at[i].lock = 0;
    }
    LinkGraph links = {.graph = graph_build(job, dungeon->rooms.count, edges, dungeon->links.count)};
    links.search = graph_search(job, &links.graph, dungeon->entrance.room);
    for (int32_t id = 0; id < dungeon->rooms.count; id++) {
        dungeon->rooms.at[id].depth = links.search.distance[id];
    }
    if (spec->locks) {
        links.bridges_before = count_bridges_before(job, &links);
    }
    return links;
}

bool assign_roles(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    LinkGraph links = measure_depths(spec, job, dungeon);
    dungeon->rooms.at[dungeon->entrance.room].type = ROOM_ENTRANCE;
    int32_t *missing = JOB_ARRAY(job, int32_t, spec->specials.count);
    bool specials = spec->specials.count > 0;
    if (dungeon->boss.room == NONE && spec->boss_rule == BOSS_LAST) {
        dungeon->boss.room = last_room(dungeon);
    } else if (dungeon->boss.room == NONE) {
        if (specials && !count_missing(spec, job, dungeon, &links, missing)) {
            return false;
        }
        bool wants_dead_end = !specials || has_spare_dead_end(spec, dungeon, &links, missing);
        dungeon->boss.room = farthest_room(spec, dungeon, &links, wants_dead_end);
    }
    if (dungeon->boss.room != dungeon->entrance.room) {
        dungeon->rooms.at[dungeon->boss.room].type = ROOM_BOSS;
    }
    if (specials
        && !(count_missing(spec, job, dungeon, &links, missing)
             && choose_specials(spec, job, dungeon, &links, missing, true)
             && choose_specials(spec, job, dungeon, &links, missing, false))) {
        return false;
    }
    return spec->locks == 0 || place_locks(spec, job, dungeon, &links);
}
