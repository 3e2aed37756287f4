#include "layout/packed/hidden_rooms.h"

#include "base/sets.h"
#include "layout/packed/join.h"
#include "layout/packed/roster.h"

enum { ROUND_TRIES = 48, CHOICES = 8, WELL_HIDDEN = 3, LONGEST_TUNNEL = 4 };

typedef struct {
    Packing *packing;
    Neighbours *neighbours;
    int32_t *areas; /* sets of rooms that are freely joined */
    bool *has_secret_spots;
} Hiding;

static bool may_open_on(const Hiding *hiding, int32_t room, int32_t host)
{
    const Packing *packing = hiding->packing;
    return room != host && room < packing->spec->rooms && room != packing->tactics.boss_depth
           && set_root(hiding->areas, room) == set_root(hiding->areas, host);
}

static void use_secret_spots(Hiding *hiding, int32_t room)
{
    Packing *packing = hiding->packing;
    if (!hiding->has_secret_spots[room]) {
        hiding->has_secret_spots[room] = true;
        packing->rooms[room].spots = secret_spots(packing, packing->dungeon->rooms.at[room].shape);
    }
}

static int32_t longest_tunnel(const Packing *packing)
{
    return min32(LONGEST_TUNNEL, packing->rules->longest_link);
}

/* The rooms besides its host that a secret room would face. */
static int32_t count_faced(const Hiding *hiding, const Fit *fit)
{
    const Packing *packing = hiding->packing;
    IntList near = neighbours_near(hiding->neighbours, fit->floor, longest_tunnel(packing));
    int32_t faced = 0;
    for (int32_t i = 0; i < near.count; i++) {
        Point gaps = box_gaps(fit->floor, room_box(&packing->dungeon->rooms.at[near.at[i]]));
        faced +=
            may_open_on(hiding, near.at[i], fit->host) && min32(gaps.x, gaps.y) <= -packing->spec->door_width;
    }
    return faced;
}

static void open_on_neighbours(Hiding *hiding, int32_t room, int32_t host)
{
    Packing *packing = hiding->packing;
    Room *rooms = packing->dungeon->rooms.at;
    int32_t template = packing->roster[room].template;
    IntList near = neighbours_near(hiding->neighbours, room_box(&rooms[room]), longest_tunnel(packing));
    for (int32_t i = 0, doors = 1; i < near.count && doors < MOST_SECRET_DOORS; i++) {
        int32_t other = near.at[i];
        int32_t depth = min32(rooms[room].depth, rooms[other].depth + 1);
        if (!may_open_on(hiding, other, host) || !roster_may_link(packing, room, other)
            || (template != NONE
                && !template_allows_depth(&packing->rules->library.templates.at[template], depth))) {
            continue;
        }
        use_secret_spots(hiding, other);
        Course course;
        if (join_straight(packing, other, room, 1, longest_tunnel(packing), &course)) {
            packing_add_link(packing, other, room, &course)->secret = true;
            rooms[room].depth = depth;
            doors++;
        }
    }
}

static bool try_secret_room(Hiding *hiding, bool is_first_round)
{
    Packing *packing = hiding->packing;
    int32_t room = packing->dungeon->rooms.count;
    if (!is_first_round) {
        roster_swap_template(packing, rng_below(packing->rng, packing->spec->rooms));
    }
    Newcomer newcomer = roster_newcomer(packing);
    Fit best = {0};
    int32_t best_faced = -1;
    for (int32_t i = 0, choices = 0; i < ROUND_TRIES && choices < CHOICES && best_faced < WELL_HIDDEN - 1;
         i++) {
        int32_t host = rng_below(packing->rng, packing->spec->rooms);
        if (host == packing->tactics.boss_depth || !roster_suits_host(packing, host)) {
            packing->tries_left--;
            continue;
        }
        use_secret_spots(hiding, host);
        Fit fit;
        if (fit_find(packing, &newcomer, host, ALL_SIDES, &fit)) {
            int32_t faced = count_faced(hiding, &fit);
            best = faced > best_faced ? fit : best;
            best_faced = max32(best_faced, faced);
            choices += packing->tactics.in_rows ? CHOICES / 2 : 1;
        }
    }
    if (best_faced < 0 || !fit_build(packing, &newcomer, &best)) {
        return false;
    }
    packing->rooms[room].spots = newcomer.shape ? newcomer.spots : packing->rooms[room].spots;
    open_on_neighbours(hiding, room, best.host);
    return true;
}

bool pack_secret_rooms(Packing *packing, Neighbours *neighbours)
{
    const DungeonSpec *spec = packing->spec;
    const Dungeon *dungeon = packing->dungeon;
    if (spec->secret_rooms == 0) {
        return true;
    }
    Hiding hiding = {packing, neighbours, job_nones(packing->job, (size_t)spec->rooms),
                     JOB_ZEROED(packing->job, bool, spec->rooms)};
    job_spend(packing->job, 6 * (int64_t)dungeon->links.count);
    for (const Link *link = dungeon->links.at; link < dungeon->links.at + dungeon->links.count; link++) {
        if (link_is_free(link)) {
            set_join(hiding.areas, link->from, link->to);
        }
    }
    for (bool is_first = true; dungeon->rooms.count < spec->rooms + spec->secret_rooms;) {
        if (packing->tries_left < 0) {
            return false;
        }
        is_first = try_secret_room(&hiding, is_first);
    }
    return true;
}
