/* The rooms of generated keys: at the end of a detour, in a plain room, and one to a room. */
#include "base/heap.h"
#include "progression/mission_plan.h"

/* A room's cost as a hiding place. The lowest wins. */
enum {
    COST_OF_CHANCE = 4, /* at most */
    LONGEST_DETOUR = 3, /* each link short of it costs 1 */
    COST_PER_ZONE_BACK = 3,
    COST_OF_PASSAGE = 8,
    COST_OF_MAIN_WAY = 8,
    COST_OF_COMPANY = 64,
    COST_OF_SPECIAL = 2 * COST_OF_COMPANY,
    COST_OF_CROWD = 4 * COST_OF_COMPANY,
    MOST_ZONES_BACK = 4,
};

/* The rooms that the tree joins with no lock or other rule between them. */
typedef struct {
    int32_t before; /* a zone that is open whenever this one is, or NONE */
    Heap rooms;
} Zone;

static int32_t hiding_cost(const MissionPlan *plan, int32_t id)
{
    const TreeRoom *room = &plan->tree.rooms[id];
    int32_t marks = plan->marks[id];
    return rng_below(plan->rng, COST_OF_CHANCE) + max32(LONGEST_DETOUR - room->detour, 0)
           + COST_OF_PASSAGE * (graph_degree(&plan->graph, id) > 1) + COST_OF_MAIN_WAY * (room->detour == 0)
           + COST_OF_SPECIAL * (plan->specials[id] != NULL)
           + marks * (marks < LEAST_ROOM_TILES ? COST_OF_COMPANY : COST_OF_CROWD);
}

static void add_key(MissionPlan *plan, int32_t type, int32_t room)
{
    plan->keys.at[plan->keys.count++] = (Key){{.room = room}, type + 1};
    plan->marks[room]++;
}

bool hide_lasting_key(MissionPlan *plan, int32_t type, IntList rooms)
{
    job_spend(plan->job, 4 * (int64_t)rooms.count);
    int32_t best = NONE;
    int32_t least_cost = INT32_MAX;
    for (int32_t i = 0; i < rooms.count; i++) {
        int32_t room = rooms.at[i];
        if (plan->tree.rooms[room].is_remote || plan->marks[room] >= plan->room_tiles) {
            continue;
        }
        int32_t cost = hiding_cost(plan, room);
        if (cost < least_cost) {
            least_cost = cost;
            best = room;
        }
    }
    if (best != NONE) {
        add_key(plan, type, best);
    }
    return best != NONE;
}

/* Numbers the zones so that each comes after the one before it. */
static Zone *find_zones(MissionPlan *plan, int32_t *zone_of)
{
    const RoomTree *tree = &plan->tree;
    Zone *zones = JOB_ZEROED(plan->job, Zone, tree->order.count);
    int32_t count = 1;
    zones[0] = (Zone){NONE, {.count = 1}};
    zone_of[tree->order.at[0]] = 0;
    for (int32_t i = 1; i < tree->order.count; i++) {
        const TreeRoom *room = &tree->rooms[tree->order.at[i]];
        const Link *link = &plan->dungeon->links.at[room->link];
        int32_t zone = zone_of[room->parent];
        if (plan->locks[room->link] != NONE || !link_is_free(link)) {
            zones[count].before = room->is_sealed && !link->one_way ? zone : NONE;
            zone = count++;
        }
        zone_of[tree->order.at[i]] = zone;
        zones[zone].rooms.count++;
    }
    for (int32_t zone = 0; zone < count; zone++) {
        zones[zone].rooms = heap_new(plan->job, zones[zone].rooms.count);
    }
    for (int32_t room = 0; room < tree->order.count; room++) {
        if (!tree->rooms[room].is_remote) {
            heap_push(&zones[zone_of[room]].rooms, hiding_cost(plan, room), room);
        }
    }
    return zones;
}

static void hide_consumed_key(MissionPlan *plan, Zone *zones, int32_t zone, int32_t type)
{
    Heap *best = &zones[zone].rooms;
    int32_t least_cost = heap_lowest(best);
    for (int32_t back = 1; back <= MOST_ZONES_BACK && zones[zone].before != NONE; back++) {
        zone = zones[zone].before;
        int32_t cost = heap_lowest(&zones[zone].rooms) + back * COST_PER_ZONE_BACK;
        if (cost < least_cost) {
            least_cost = cost;
            best = &zones[zone].rooms;
        }
    }
    int32_t room = heap_pop(best);
    add_key(plan, type, room);
    heap_push(best, hiding_cost(plan, room), room);
}

void hide_consumed_keys(MissionPlan *plan)
{
    job_spend(plan->job, 20 * (int64_t)plan->graph.edge_count);
    int32_t *zone_of = JOB_ARRAY(plan->job, int32_t, plan->graph.node_count);
    Zone *zones = find_zones(plan, zone_of);
    /* A zone hides the keys of its own locks before later zones may use its rooms. */
    Heap locks = heap_new(plan->job, plan->graph.edge_count);
    for (int32_t link = 0; link < plan->graph.edge_count; link++) {
        if (plan->locks[link] != NONE && plan->spec->key_types.at[plan->locks[link]].consumed) {
            heap_push(&locks, zone_of[key_anchor(plan, link)], link);
        }
    }
    while (locks.count > 0) {
        int32_t zone = heap_lowest(&locks);
        hide_consumed_key(plan, zones, zone, plan->locks[heap_pop(&locks)]);
    }
}
