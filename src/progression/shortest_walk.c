/* A* over the states of play. Its estimate is the way past each missing lasting key, in order, to the boss.
 */
#include "progression/shortest_walk.h"

#include "base/heap.h"

enum { MOST_ROOMS = 256, MOST_GAINS = 32, MOST_VISITS = 4096, SLOT_BITS = 13 };

/* A bit for each key that is taken, and for each shortcut and spent lock that is open. */
typedef uint32_t Gains;

typedef struct {
    Gains keys, spent_on;
} TypeBits;

/* A room that every winning walk passes. */
typedef struct {
    Gains key;               /* none for the boss, which is the last */
    const int32_t *distance; /* by room */
    int32_t links_after;
} Waypoint;

typedef struct {
    Gains gains;
    int32_t room, links, previous;
} WalkEnd;

typedef struct {
    Job *job;
    KeyTypeList types;
    const Dungeon *dungeon;
    Gains *of_room, *of_link;
    TypeBits *of_type;
    Waypoint *waypoints;
    int32_t links_to_beat;
    LIST(WalkEnd) visits;
    int32_t *slots; /* a hash table of the best visit to each state */
    Heap waiting;
} WalkSearch;

/* False if the gains do not fit their bits, or a link needs several keys. */
static bool number_gains(WalkSearch *search)
{
    const Dungeon *dungeon = search->dungeon;
    search->of_room = JOB_ZEROED(search->job, Gains, dungeon->rooms.count);
    search->of_link = JOB_ZEROED(search->job, Gains, dungeon->links.count);
    search->of_type = JOB_ZEROED(search->job, TypeBits, search->types.count);
    int32_t count = 0;
    for (; count < dungeon->keys.count; count++) {
        const Key *key = &dungeon->keys.at[count];
        search->of_room[key->mark.room] |= 1U << count;
        search->of_type[key->lock - 1].keys |= 1U << count;
    }
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        const Link *link = &dungeon->links.at[i];
        bool spends = link->lock && search->types.at[link->lock - 1].consumed;
        if (link->needs.count > 1 || ((spends || link->shortcut) && count == MOST_GAINS)) {
            return false;
        }
        if (spends || link->shortcut) {
            search->of_link[i] = 1U << count++;
        }
        if (spends) {
            search->of_type[link->lock - 1].spent_on |= search->of_link[i];
        }
    }
    return true;
}

static Waypoint *find_waypoints(const WalkSearch *search, const Graph *graph)
{
    const Dungeon *dungeon = search->dungeon;
    Waypoint *first = JOB_ARRAY(search->job, Waypoint, dungeon->keys.count + 1) + dungeon->keys.count;
    *first = (Waypoint){0, graph_search(search->job, graph, dungeon->boss.room).distance, 0};
    for (int32_t type = search->types.count - 1; type >= 0; type--) {
        Gains key = search->of_type[type].keys;
        if (key && !search->types.at[type].consumed && search->types.at[type].locks > 0) {
            int32_t room = dungeon->keys.at[bits_first(key)].mark.room;
            int32_t links_after = first->distance[room] + first->links_after;
            *--first = (Waypoint){key, graph_search(search->job, graph, room).distance, links_after};
        }
    }
    return first;
}

static int32_t *slot_of(const WalkSearch *search, WalkEnd end)
{
    uint64_t state = (uint64_t)end.gains * MOST_ROOMS + (uint64_t)end.room;
    for (uint64_t slot = state * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);;
         slot = (slot + 1) % (1U << SLOT_BITS)) {
        int32_t *index = &search->slots[slot];
        if (*index == NONE
            || (search->visits.at[*index].gains == end.gains && search->visits.at[*index].room == end.room)) {
            return index;
        }
    }
}

static void offer(WalkSearch *search, WalkEnd end)
{
    const Waypoint *next = search->waypoints;
    while (next->key & end.gains) {
        next++;
    }
    int32_t to_go = next->distance[end.room] + next->links_after;
    if (end.links + to_go >= search->links_to_beat) {
        return;
    }
    int32_t *slot = slot_of(search, end);
    if (*slot == NONE || search->visits.at[*slot].links > end.links) {
        *slot = search->visits.count++;
        search->visits.at[*slot] = end;
        heap_push(&search->waiting, (end.links + to_go) * MOST_ROOMS * MOST_GAINS + to_go, *slot);
    }
}

static bool can_cross(const WalkSearch *search, WalkEnd from, Arc arc)
{
    const Link *link = &search->dungeon->links.at[arc.edge];
    if (from.gains & search->of_link[arc.edge]) {
        return link->from == from.room || !link->one_way;
    }
    if (!link_leads_from(link, from.room) || leads_to_secret_room(search->dungeon, arc)) {
        return false;
    }
    int32_t type = link->lock - 1;
    return !link->lock
           || search->types.at[type].held + bits_count(from.gains & search->of_type[type].keys)
                  > bits_count(from.gains & search->of_type[type].spent_on);
}

/* The visit to the boss, or NONE. */
static int32_t find_win(WalkSearch *search, const Graph *graph)
{
    int32_t entrance = search->dungeon->entrance.room;
    offer(search, (WalkEnd){search->of_room[entrance], entrance, 0, NONE});
    while (search->waiting.count > 0 && search->visits.count <= MOST_VISITS) {
        int32_t index = heap_pop(&search->waiting);
        WalkEnd from = search->visits.at[index];
        if (from.room == search->dungeon->boss.room) {
            return index;
        }
        job_spend(search->job, 8 + 4 * (int64_t)graph_degree(graph, from.room));
        for (int32_t a = graph->first[from.room]; a < graph->first[from.room + 1]; a++) {
            Arc arc = graph->arcs[a];
            if (can_cross(search, from, arc)) {
                Gains gains = from.gains | search->of_link[arc.edge] | search->of_room[arc.to];
                offer(search, (WalkEnd){gains, arc.to, from.links + 1, index});
            }
        }
    }
    return NONE;
}

void shorten_walk(Job *job, KeyTypeList types, const Dungeon *dungeon, const Graph *graph, IntList *walk)
{
    if (dungeon->rooms.count > MOST_ROOMS || dungeon->keys.count > MOST_GAINS) {
        return;
    }
    ArenaMark mark = job_mark(job);
    WalkSearch search = {.job = job, .types = types, .dungeon = dungeon, .links_to_beat = walk->count - 1};
    if (number_gains(&search)) {
        search.waypoints = find_waypoints(&search, graph);
        search.visits.at = JOB_ARRAY(job, WalkEnd, MOST_VISITS + graph->edge_count);
        search.slots = job_nones(job, 1U << SLOT_BITS);
        search.waiting = heap_new(job, MOST_VISITS + graph->edge_count);
        int32_t index = find_win(&search, graph);
        walk->count = index == NONE ? walk->count : search.visits.at[index].links + 1;
        for (; index != NONE; index = search.visits.at[index].previous) {
            walk->at[search.visits.at[index].links] = search.visits.at[index].room;
        }
    }
    job_release(job, mark);
}
