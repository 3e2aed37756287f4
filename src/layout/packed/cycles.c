#include "layout/packed/cycles.h"

#include "base/heap.h"
#include "graph/graph.h"
#include "layout/packed/join.h"
#include "layout/packed/roster.h"

enum { FAR_ON_FOOT = 8, MOST_VISITS = 64, NEAR_REACH = 7, FAR_REACH = 16, LINK_WORTH = 6, LUCK = 8 };

/* The first pass is choosy, and the later ones take longer corridors and then the boss room too. */
typedef enum { NEAR_PASS, FAR_PASS, BOSS_PASS } Pass;

Cycles cycles_new(Packing *packing, Neighbours *neighbours)
{
    int32_t count = packing->rules->cycles ? packing->spec->rooms : 0;
    return (Cycles){packing, neighbours, 0, job_nones(packing->job, (size_t)count),
                    JOB_ARRAY(packing->job, int32_t, count)};
}

static int32_t depth_of(const Cycles *cycles, int32_t room)
{
    return cycles->packing->dungeon->rooms.at[room].depth;
}

static bool wants_loop(const Cycles *cycles)
{
    return cycles->closed < cycles->packing->spec->loops;
}

/* A loop stays between two gates, and brings the boss no nearer. */
static bool may_loop(const Cycles *cycles, Edge pair)
{
    const Packing *packing = cycles->packing;
    const PackedRoom *from = &packing->rooms[pair.from];
    const PackedRoom *to = &packing->rooms[pair.to];
    int32_t a = depth_of(cycles, pair.from);
    int32_t b = depth_of(cycles, pair.to);
    return from->gates_before == to->gates_before
           && min32(a + to->to_boss, b + from->to_boss) + 1 >= packing->tactics.boss_depth
           && (!packing->rules->depths_matter || abs(a - b) <= 1);
}

/* Turns the pair so that it leads back, which changes no depth and passes no gate. */
static bool may_lead_back(const Cycles *cycles, Edge *pair)
{
    const PackedRoom *rooms = cycles->packing->rooms;
    int32_t deeper = depth_of(cycles, pair->from) - depth_of(cycles, pair->to);
    int32_t later = rooms[pair->from].gates_before - rooms[pair->to].gates_before;
    if (deeper < 0 || (deeper == 0 && later < 0)) {
        *pair = (Edge){pair->to, pair->from};
    }
    return deeper * later >= 0;
}

static bool may_join(const Cycles *cycles, Edge *pair, Pass pass)
{
    const Packing *packing = cycles->packing;
    int32_t boss = packing->tactics.boss_depth;
    return !packing->roster[pair->from].is_dead_end && !packing->roster[pair->to].is_dead_end
           && (pass == BOSS_PASS || (pair->from != boss && pair->to != boss))
           && (wants_loop(cycles) ? may_loop(cycles, *pair) : may_lead_back(cycles, pair))
           && roster_may_link(packing, pair->from, pair->to)
           && !packing_has_link(packing, pair->from, pair->to);
}

/* Fills in `steps` for the rooms that are a short walk from `start`. Returns how many are in the queue. */
static int32_t walk_from(Cycles *cycles, int32_t start)
{
    const Packing *packing = cycles->packing;
    int32_t count = 1;
    cycles->queue[0] = start;
    cycles->steps[start] = 0;
    for (int32_t i = 0; i < count && count < MOST_VISITS && cycles->steps[cycles->queue[i]] < FAR_ON_FOOT - 1;
         i++) {
        int32_t room = cycles->queue[i];
        for (int32_t end = packing->rooms[room].last_end; end != NONE; end = packing->earlier_end[end]) {
            int32_t next = end_room(packing, end ^ 1);
            if (cycles->steps[next] == NONE) {
                cycles->steps[next] = cycles->steps[room] + 1;
                cycles->queue[count++] = next;
            }
        }
    }
    job_spend(packing->job, 6 * (int64_t)count);
    return count;
}

static void forget_walk(Cycles *cycles, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        cycles->steps[cycles->queue[i]] = NONE;
    }
}

static int32_t steps_to(const Cycles *cycles, int32_t room)
{
    return cycles->steps[room] == NONE ? FAR_ON_FOOT : cycles->steps[room];
}

static int32_t *distance_of(const Cycles *cycles, int32_t room, bool to_boss)
{
    return to_boss ? &cycles->packing->rooms[room].to_boss : &cycles->packing->dungeon->rooms.at[room].depth;
}

/* Passes on what a new loop saves on the way from the entrance, or to the boss. */
static void shorten_distances(Cycles *cycles, Edge pair, bool to_boss)
{
    const Packing *packing = cycles->packing;
    bool is_nearer = *distance_of(cycles, pair.from, to_boss) < *distance_of(cycles, pair.to, to_boss);
    cycles->queue[0] = is_nearer ? pair.from : pair.to;
    for (int32_t i = 0, count = 1; i < count; i++) {
        int32_t room = cycles->queue[i];
        int32_t distance = *distance_of(cycles, room, to_boss) + 1;
        for (int32_t end = packing->rooms[room].last_end; end != NONE; end = packing->earlier_end[end]) {
            int32_t next = end_room(packing, end ^ 1);
            job_spend(packing->job, 3);
            if (*distance_of(cycles, next, to_boss) > distance) {
                *distance_of(cycles, next, to_boss) = distance;
                cycles->queue[count++] = next;
            }
        }
    }
}

static int32_t reach_of(const Packing *packing, Pass pass)
{
    int32_t reach = pass == NEAR_PASS ? NEAR_REACH : FAR_REACH;
    return min32(packing->spec->min_corridor + reach + 2 * packing->spec->door_width,
                 packing->rules->longest_link);
}

static bool close_cycle(Cycles *cycles, Edge pair, Pass pass)
{
    Packing *packing = cycles->packing;
    const DungeonSpec *spec = packing->spec;
    int32_t reach = reach_of(packing, pass);
    /* Drawn doorways are where they are, and a corridor may have to go round a room to reach one. */
    int32_t detour = pass == NEAR_PASS ? 4 : square_root(packing->rules->usual_area);
    bool may_bend = pass != NEAR_PASS || spec->winding > 0;
    Course course;
    if (!join_straight(packing, pair.from, pair.to, spec->min_corridor, reach, &course)
        && !(may_bend
             && join_around(packing, pair.from, pair.to, min32(reach + detour, packing->rules->longest_link),
                            &course))) {
        return false;
    }
    Link *link = packing_add_link(packing, pair.from, pair.to, &course);
    if (wants_loop(cycles)) {
        shorten_distances(cycles, pair, false);
        shorten_distances(cycles, pair, true);
    } else {
        link->shortcut = cycles->closed < spec->loops + spec->shortcuts;
        link->one_way = !link->shortcut;
    }
    cycles->closed++;
    return true;
}

bool cycles_close_at(Cycles *cycles, int32_t room)
{
    const Packing *packing = cycles->packing;
    Pass pass = packing->spec->templates.count ? FAR_PASS : NEAR_PASS;
    IntList near = neighbours_near(cycles->neighbours, room_box(&packing->dungeon->rooms.at[room]),
                                   packing->tactics.in_rows && !packing->spec->templates.count
                                       ? packing->spec->min_corridor
                                       : reach_of(packing, NEAR_PASS));
    for (int32_t i = 0; i < near.count; i++) {
        Edge pair = {room, near.at[i]};
        if (pair.to != room && may_join(cycles, &pair, packing->tactics.in_rows ? BOSS_PASS : pass)
            && close_cycle(cycles, pair, pass)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    Edge pair;
    int32_t steps; /* between them on foot, when last measured */
    int32_t cost;  /* of the corridor, with some luck */
} Candidate;

typedef LIST(Candidate) CandidateList;

static CandidateList list_candidates(Cycles *cycles, Pass pass)
{
    Packing *packing = cycles->packing;
    const Room *rooms = packing->dungeon->rooms.at;
    CandidateList candidates = {0};
    for (int32_t room = 1; room < packing->dungeon->rooms.count; room++) {
        IntList near = neighbours_near(cycles->neighbours, room_box(&rooms[room]), reach_of(packing, pass));
        int32_t walked = 0;
        for (int32_t i = 0; i < near.count; i++) {
            Edge pair = {room, near.at[i]};
            if (pair.to >= room || !may_join(cycles, &pair, pass)) {
                continue;
            }
            walked = walked ? walked : walk_from(cycles, room);
            Point gaps = box_gaps(room_box(&rooms[room]), room_box(&rooms[near.at[i]]));
            int32_t cost =
                max32(gaps.x, 0) + max32(gaps.y, 0) + (min32(gaps.x, gaps.y) > -2 ? LINK_WORTH : 0);
            /* A way back is worth the more, the further back it leads. */
            int32_t back =
                wants_loop(cycles) ? 0 : min32(rooms[pair.from].depth - rooms[pair.to].depth, FAR_ON_FOOT);
            cost += rng_below(packing->rng, LUCK) - back * LINK_WORTH / 2;
            *LIST_PUSH(packing->job, candidates) = (Candidate){pair, steps_to(cycles, near.at[i]), cost};
        }
        forget_walk(cycles, walked);
    }
    return candidates;
}

static void close_best(Cycles *cycles, Pass pass, int32_t goal)
{
    Packing *packing = cycles->packing;
    CandidateList candidates = list_candidates(cycles, pass);
    Heap heap = heap_new(packing->job, candidates.count);
    for (int32_t i = 0; i < candidates.count; i++) {
        heap_push(&heap, candidates.at[i].cost - LINK_WORTH * candidates.at[i].steps, i);
    }
    while (heap.count > 0 && cycles->closed < goal) {
        int32_t index = heap_pop(&heap);
        Candidate *candidate = &candidates.at[index];
        job_spend(packing->job, 30);
        if (!may_join(cycles, &candidate->pair, pass)) {
            continue;
        }
        /* A cycle that was closed meanwhile may have brought the two together. */
        int32_t walked = walk_from(cycles, candidate->pair.from);
        int32_t steps = steps_to(cycles, candidate->pair.to);
        forget_walk(cycles, walked);
        if (steps < candidate->steps) {
            candidate->steps = steps;
            heap_push(&heap, candidate->cost - LINK_WORTH * steps, index);
        } else {
            close_cycle(cycles, candidate->pair, pass);
        }
    }
}

bool cycles_close_rest(Cycles *cycles)
{
    /* In rows, the first pair that can be joined will do. */
    for (int32_t room = cycles->packing->tactics.in_rows ? cycles->packing->spec->rooms - 1 : 0;
         room > 0 && cycles->closed < cycles->packing->rules->cycles; room--) {
        cycles_close_at(cycles, room);
    }
    Pass last = cycles->packing->tactics.minds_lair ? FAR_PASS : BOSS_PASS;
    int32_t goals[] = {cycles->packing->spec->loops, cycles->packing->rules->cycles};
    for (int32_t i = 0; i < COUNT_OF(goals); i++) {
        for (Pass pass = NEAR_PASS; pass <= last && cycles->closed < goals[i]; pass++) {
            close_best(cycles, pass, goals[i]);
        }
        if (cycles->closed < goals[i]) {
            return false;
        }
    }
    return true;
}
