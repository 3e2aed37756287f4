#include "layout/packed/side_rooms.h"

#include "layout/packed/roster.h"

enum {
    PATIENCE = 10,
    ROUND_TRIES = 16,
    CHOICES = 4,
    GOOD_PERCENT = 85,
    CHAIN_TRIES = 4,
    CYCLE_TRIES = 24,
    ZONE_DRAWS = 3,
    HOSTS_AT_ONCE = 48,
    MOST_OPENINGS = 3
};

typedef struct {
    Packing *packing;
    int32_t *queue;
    IntList hosts;        /* the end of the queue: the rooms that may still have space beside them */
    int32_t *misses;      /* by room */
    bool *is_written_off; /* by room */
    int32_t openings;     /* of all hosts, since the last room was placed */
    int32_t *zone_sizes;  /* by the gates before it */
} Growth;

static bool may_host(const Packing *packing, int32_t room)
{
    int32_t boss = packing->tactics.boss_depth;
    return room != boss && !packing->roster[room].is_dead_end
           && (packing->dungeon->rooms.at[room].depth < boss || packing->spec->boss_rule == BOSS_LAST);
}

/* The doorways that a room has not used will stay shut. */
static void write_off(Growth *growth, int32_t room)
{
    Packing *packing = growth->packing;
    if (growth->is_written_off[room]) {
        return;
    }
    growth->is_written_off[room] = true;
    int32_t unused = sides_count(packing->dungeon->rooms.at[room].shape->doors);
    for (int32_t end = packing->rooms[room].last_end; end != NONE; end = packing->earlier_end[end]) {
        unused--;
    }
    packing->doorways -= max32(unused, 0);
}

static void offer_host(Growth *growth, int32_t room)
{
    if (may_host(growth->packing, room)) {
        growth->misses[room] = 0;
        growth->hosts.at[growth->hosts.count++] = room;
    } else {
        write_off(growth, room);
    }
}

static void open_all_hosts(Growth *growth)
{
    Packing *packing = growth->packing;
    growth->openings++;
    growth->hosts = (IntList){growth->queue, 0};
    for (int32_t room = 0; room < packing->dungeon->rooms.count; room++) {
        offer_host(growth, room);
    }
    if (growth->hosts.count > HOSTS_AT_ONCE) {
        rng_shuffle(packing->rng, growth->hosts.at, growth->hosts.count);
    }
    job_spend(packing->job, 4 * (int64_t)packing->dungeon->rooms.count);
    packing->tries_left -= 1 + packing->dungeon->rooms.count / 4;
}

static int32_t zone_size(const Growth *growth, int32_t place)
{
    return growth->zone_sizes[growth->packing->rooms[growth->hosts.at[place]].gates_before];
}

/*
 * Of a few hosts, the one in the smallest zone. A host that has missed too often leaves the queue. Only the
 * oldest are drawn, so a large floor grows evenly, and works on few parts of the map at a time.
 */
static int32_t draw_host(Growth *growth)
{
    Packing *packing = growth->packing;
    IntList *hosts = &growth->hosts;
    while (hosts->count > 0) {
        int32_t oldest = min32(hosts->count, HOSTS_AT_ONCE);
        int32_t place = rng_below(packing->rng, oldest);
        for (int32_t i = 1; packing->rules->gates > 0 && i < ZONE_DRAWS; i++) {
            int32_t other = rng_below(packing->rng, oldest);
            place = zone_size(growth, other) < zone_size(growth, place) ? other : place;
        }
        if (growth->misses[hosts->at[place]] < PATIENCE) {
            return hosts->at[place];
        }
        write_off(growth, hosts->at[place]);
        hosts->at[place] = hosts->at[0];
        *hosts = (IntList){hosts->at + 1, hosts->count - 1};
    }
    open_all_hosts(growth);
    return hosts->count ? hosts->at[rng_below(packing->rng, hosts->count)] : NONE;
}

/* The less a floor branches, the more often a side room leads on from the one before. */
static bool draws_chain(const Growth *growth)
{
    Packing *packing = growth->packing;
    int32_t last = packing->dungeon->rooms.count - 1;
    int32_t zone = growth->zone_sizes[packing->rooms[last].gates_before];
    return may_host(packing, last) && zone * (packing->rules->gates + 1) <= packing->spec->rooms
           && rng_below(packing->rng, DECIMAL_ONE) >= packing->spec->branching;
}

static bool try_room(Growth *growth, bool is_first_round)
{
    Packing *packing = growth->packing;
    if (!is_first_round || roster_wants_swap(packing)) {
        int32_t host = draw_host(growth);
        if (host == NONE) {
            return false;
        }
        roster_swap_template(packing, host);
    }
    Newcomer newcomer = roster_newcomer(packing);
    int32_t chain_tries = is_first_round && draws_chain(growth) ? CHAIN_TRIES : 0;
    Fit best = {0};
    int32_t best_percent = -1;
    for (int32_t i = 0, choices = 0;
         i < ROUND_TRIES + chain_tries && choices < CHOICES && best_percent < GOOD_PERCENT; i++) {
        int32_t host = i < chain_tries ? packing->dungeon->rooms.count - 1 : draw_host(growth);
        Fit fit;
        if (host == NONE || !roster_suits_host(packing, host)) {
            packing->tries_left--;
        } else if (!fit_find(packing, &newcomer, host, ALL_SIDES, &fit)) {
            growth->misses[host] += packing->rooms[host].is_walled_in ? PATIENCE : 1;
        } else {
            int32_t percent = fit_percent(&newcomer, &fit);
            growth->misses[host] += percent < GOOD_PERCENT / 2;
            best = percent > best_percent ? fit : best;
            best_percent = max32(best_percent, percent);
            choices++;
        }
    }
    return best_percent >= 0 && fit_build(packing, &newcomer, &best);
}

static bool add_room(Growth *growth)
{
    growth->openings = 0;
    for (bool is_first = true; growth->packing->tries_left > 0 && growth->openings <= MOST_OPENINGS;
         is_first = false) {
        if (try_room(growth, is_first)) {
            return true;
        }
    }
    return false;
}

/* Whether the cycles would fall short if the next room closed none. The last third is kept as a reserve. */
static bool is_behind(const Packing *packing, const Cycles *cycles)
{
    int32_t first = packing->tactics.boss_depth;
    int64_t placed = packing->dungeon->rooms.count - first;
    return packing->tactics.cycles_first && cycles->closed < packing->rules->cycles
           && 2 * (int64_t)cycles->closed * (packing->spec->rooms - 1 - first)
                  < 3 * placed * packing->rules->cycles;
}

bool pack_side_rooms(Packing *packing, Cycles *cycles)
{
    Job *job = packing->job;
    int32_t count = packing->spec->rooms;
    Growth growth = {.packing = packing,
                     .queue = JOB_ARRAY(job, int32_t, count),
                     .is_written_off = JOB_ZEROED(job, bool, count),
                     .misses = JOB_ZEROED(job, int32_t, count),
                     .zone_sizes = JOB_ZEROED(job, int32_t, packing->rules->gates + 1)};
    for (int32_t room = 0; room < packing->dungeon->rooms.count; room++) {
        growth.zone_sizes[packing->rooms[room].gates_before]++;
    }
    open_all_hosts(&growth);
    for (int32_t room = packing->dungeon->rooms.count; room < count; room++) {
        int32_t tries = is_behind(packing, cycles) && !packing->roster[room].is_dead_end ? CYCLE_TRIES : 0;
        for (;; packing_drop_room(packing)) {
            if (!add_room(&growth)) {
                return false;
            }
            if (tries == 0 || cycles_close_at(cycles, room) || --tries == 0) {
                break;
            }
        }
        neighbours_add(cycles->neighbours, room);
        growth.zone_sizes[packing->rooms[room].gates_before]++;
        offer_host(&growth, room);
    }
    return true;
}
