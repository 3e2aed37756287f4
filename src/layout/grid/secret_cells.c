/* Secret rooms: in the free cells that touch most rooms, with doors into one zone only. */
#include "layout/grid/grid_plan.h"

#include "base/sets.h"
#include "level/drawn_room.h"

typedef struct {
    Point cell;
    Sides doors;
    int32_t merit;
} SecretCell;

/* The sides on which a free cell touches a room, or none if one of them is the boss room. */
static Sides rooms_around(const Lattice *lattice, Point cell)
{
    Sides sides = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        int32_t node = lattice_at(lattice, point_moved(cell, side, 1));
        if (node != NONE && lattice->nodes.at[node].role == ROLE_BOSS) {
            return 0;
        }
        sides |= node != NONE && lattice->nodes.at[node].role != ROLE_PASSAGE ? side_bit(side) : 0;
    }
    return sides;
}

/* Like rooms_around for the cell beside a node, but answers for only one of the rooms that touch it. */
static Sides secret_cell_beside(const Lattice *lattice, int32_t node, Side side)
{
    Point cell = lattice_beside(lattice, node, side);
    if (lattice->nodes.at[node].doors & side_bit(side) || !lattice_is_free(lattice, cell)) {
        return 0;
    }
    Sides sides = rooms_around(lattice, cell);
    return sides && sides_first(sides) == side_opposite(side) ? sides : 0;
}

int32_t count_secret_cells(Job *job, const Lattice *lattice, int32_t enough)
{
    int32_t count = 0;
    for (int32_t node = 0; node < lattice->nodes.count && count < enough; node++) {
        job_spend(job, 16);
        for (Side side = NORTH; side <= WEST; side++) {
            count += secret_cell_beside(lattice, node, side) != 0;
        }
    }
    return count;
}

/* Doors into two zones would lead around a lock, so only those into the best represented zone are kept. */
static Sides doors_into_one_zone(const GridPlan *plan, const int32_t *zones, Point cell, Sides touching)
{
    int32_t room[SIDE_COUNT];
    int32_t zone[SIDE_COUNT];
    for (Side side = NORTH; side <= WEST; side++) {
        room[side] = touching & side_bit(side)
                         ? plan->room_of[lattice_at(&plan->lattice, point_moved(cell, side, 1))]
                         : NONE;
        zone[side] = room[side] == NONE ? NONE : set_root(zones, room[side]);
        /* A room of several cells gets one door. */
        for (Side earlier = NORTH; earlier < side; earlier++) {
            zone[side] = room[earlier] == room[side] ? NONE : zone[side];
        }
    }
    Sides best = 0;
    for (Side side = NORTH; side <= WEST; side++) {
        Sides doors = 0;
        for (Side other = side; other <= WEST && zone[side] != NONE; other++) {
            doors |= zone[other] == zone[side] ? side_bit(other) : 0;
        }
        best = sides_count(doors) > sides_count(best) ? doors : best;
    }
    return best;
}

/* The rooms that are joined freely. */
static int32_t *find_zones(Job *job, const Dungeon *dungeon)
{
    int32_t *zones = job_nones(job, (size_t)dungeon->rooms.count);
    for (int32_t i = 0; i < dungeon->links.count; i++) {
        if (link_is_free(&dungeon->links.at[i])) {
            set_join(zones, dungeon->links.at[i].from, dungeon->links.at[i].to);
        }
    }
    return zones;
}

static void add_secret_room(Dungeon *dungeon, GridPlan *plan, SecretCell site)
{
    Lattice *lattice = &plan->lattice;
    int32_t id = dungeon->rooms.count++;
    Room *room = &dungeon->rooms.at[id];
    *room = (Room){.type = ROOM_SECRET, .name = "", .depth = INT32_MAX, .secret_doors = site.doors};
    for (Sides doors = site.doors; doors; doors &= doors - 1) {
        Side exit = side_opposite(sides_first(doors));
        int32_t node = lattice_at(lattice, point_moved(site.cell, exit, -1));
        if (doors == site.doors) {
            plan->node_of[id] = lattice_add(lattice, node, exit, ROLE_SECRET);
            plan->room_of[plan->node_of[id]] = id;
        } else {
            lattice_join(lattice, node, exit);
        }
        Room *neighbour = &dungeon->rooms.at[plan->room_of[node]];
        neighbour->secret_doors |= side_bit(exit);
        room->depth = min32(room->depth, neighbour->depth + 1);
        plan->starts[dungeon->links.count] = node;
        plan->exits[dungeon->links.count] = exit;
        dungeon->links.at[dungeon->links.count++] =
            (Link){.from = plan->room_of[node], .to = id, .edge = NONE, .secret = true};
    }
}

bool try_secret_rooms(int32_t wanted, Sides exits, Rng *rng, Job *job, Dungeon *dungeon)
{
    GridPlan *plan = dungeon->plan;
    const Lattice *lattice = &plan->lattice;
    ArenaMark mark = job_mark(job);
    job_spend(job, 40 * (int64_t)lattice->nodes.count);
    const int32_t *zones = find_zones(job, dungeon);
    SecretCell *sites = JOB_ARRAY(job, SecretCell, 3 * lattice->nodes.count + 1);
    int32_t count = 0;
    for (int32_t node = 0; node < lattice->nodes.count; node++) {
        for (Side side = NORTH; side <= WEST; side++) {
            Sides touching = secret_cell_beside(lattice, node, side);
            Sides usable = touching & sides_oriented(exits, 2);
            if (usable) {
                Point cell = lattice_beside(lattice, node, side);
                Sides doors = doors_into_one_zone(plan, zones, cell, usable);
                sites[count++] =
                    (SecretCell){cell, doors, SIDE_COUNT * sides_count(touching) + sides_count(doors)};
            }
        }
    }

    int32_t *equals = JOB_ARRAY(job, int32_t, count);

    for (int32_t merit = SIDE_COUNT * SIDE_COUNT + SIDE_COUNT; wanted > 0 && merit > 0; merit--) {
        int32_t left = 0;
        for (int32_t i = 0; i < count; i++) {
            equals[left] = i;
            left += sites[i].merit == merit;
        }
        for (; wanted > 0 && left > 0; wanted--) {
            int32_t drawn = rng_below(rng, left);
            add_secret_room(dungeon, plan, sites[equals[drawn]]);
            equals[drawn] = equals[--left];
        }
    }
    job_release(job, mark);
    return wanted == 0;
}

void add_secret_rooms(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    if (spec->secret_rooms > 0) {
        Rng rng;
        rng_open(&rng, &dungeon->seed, STREAM_SECRETS, 0);
        try_secret_rooms(spec->secret_rooms, ALL_SIDES, &rng, job, dungeon);
    }
}
