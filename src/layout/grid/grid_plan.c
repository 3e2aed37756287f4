#include "layout/grid/grid_plan.h"

#include "layout/grid/layouts.h"
#include "layout/grid/refusals.h"

static void add_room(const DungeonSpec *spec, Dungeon *dungeon, GridPlan *plan, int32_t index)
{
    const Node *node = &plan->lattice.nodes.at[index];
    int32_t id = dungeon->rooms.count++;
    const char *type =
        node->role >= ROLE_SPECIAL ? spec->specials.at[node->role - ROLE_SPECIAL].type : ROOM_NORMAL;
    dungeon->rooms.at[id] = (Room){.type = type, .name = "", .doors = node->doors};
    plan->node_of[id] = index;
    plan->room_of[index] = id;
    if (node->role == ROLE_BOSS) {
        dungeon->boss.room = id;
    }
}

/* Each room's links to earlier rooms, so that links too are in the order of creation. */
static void add_links(Dungeon *dungeon, GridPlan *plan, int32_t room)
{
    const Lattice *lattice = &plan->lattice;
    for (Sides doors = dungeon->rooms.at[room].doors; doors; doors &= doors - 1) {
        Side side = sides_first(doors);
        int32_t node = lattice_follow(lattice, plan->node_of[room], &side);
        if (plan->room_of[node] < room) {
            plan->starts[dungeon->links.count] = node;
            plan->exits[dungeon->links.count] = side_opposite(side);
            dungeon->links.at[dungeon->links.count++] =
                (Link){.from = plan->room_of[node], .to = room, .edge = NONE};
        }
    }
}

GridPlan *grid_plan_new(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const Lattice *lattice)
{
    int32_t rooms = spec->rooms + spec->secret_rooms;
    int32_t links = spec->rooms - 1 + cycle_count(spec) + SIDE_COUNT * spec->secret_rooms;
    job_spend(job, 6 * (int64_t)lattice->nodes.count);
    GridPlan *plan = JOB_ARRAY(job, GridPlan, 1);
    *plan = (GridPlan){*lattice, JOB_ARRAY(job, int32_t, rooms), JOB_ARRAY(job, int32_t, lattice->capacity),
                       JOB_ARRAY(job, int32_t, links), JOB_ARRAY(job, Side, links)};
    dungeon->plan = plan;
    dungeon->rooms.at = JOB_ARRAY(job, Room, rooms);
    dungeon->links.at = JOB_ARRAY(job, Link, links);
    dungeon->entrance.room = 0;
    return plan;
}

/* Lists the rooms and links of a finished lattice in the dungeon. */
static void adopt(const DungeonSpec *spec, Job *job, Dungeon *dungeon, const Lattice *lattice)
{
    GridPlan *plan = grid_plan_new(spec, job, dungeon, lattice);

    /* The boss's cell is set aside early; under the rule `last` its room is made after all others. */
    int32_t last = NONE;
    for (int32_t i = 0; i < lattice->nodes.count; i++) {
        int32_t role = lattice->nodes.at[i].role;
        if (role == ROLE_BOSS && spec->boss_rule == BOSS_LAST) {
            last = i;
        } else if (role != ROLE_PASSAGE) {
            add_room(spec, dungeon, plan, i);
        }
    }
    if (last != NONE) {
        add_room(spec, dungeon, plan, last);
    }
    for (int32_t room = 1; room < dungeon->rooms.count; room++) {
        add_links(dungeon, plan, room);
    }
}

PreparedGrid *grid_prepare(const GridConstraints *constraints, Job *job)
{
    PreparedGrid *grid = JOB_ARRAY(job, PreparedGrid, 1);
    *grid = (PreparedGrid){.constraints = *constraints};
    if (!check_counts(constraints, job)) {
        return NULL;
    }
    Unmet unmet = rehearse_lattice(constraints, job, &grid->rehearsal);
    return unmet == UNMET_NOTHING || refuse_unmet(constraints->spec, job, unmet) ? grid : NULL;
}

bool plan_grid(const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    const PreparedGrid *grid = dungeon->prepared;
    Lattice lattice;
    Unmet unmet = search_lattice(&grid->constraints, &grid->rehearsal, job, &dungeon->seed, &lattice);
    if (unmet != UNMET_NOTHING) {
        return refuse_unmet(spec, job, unmet);
    }
    adopt(spec, job, dungeon, &lattice);
    return true;
}
