#include "layout/grid/planned/cell_plan.h"

CellPlan cell_plan_new(const CellRules *rules, Job *job, Lattice lattice)
{
    const DungeonSpec *spec = rules->spec;
    return (CellPlan){.lattice = lattice,
                      .room_of = JOB_ARRAY(job, int32_t, lattice.capacity),
                      .rooms.at = JOB_ARRAY(job, PlannedRoom, spec->rooms),
                      .links.at = JOB_ARRAY(job, PlannedLink, spec->rooms + cycle_count(spec)),
                      .boss = NONE};
}

static Side side_oriented(Side side, int32_t orientation)
{
    return sides_first(sides_oriented(side_bit(side), orientation));
}

void cell_plan_orient(CellPlan *plan, int32_t orientation)
{
    Lattice *lattice = &plan->lattice;
    const Point about_entrance = {1, 1};
    for (int32_t i = 0; i < lattice->nodes.count; i++) {
        if (!box_contains(lattice->bounds,
                          point_oriented(lattice->nodes.at[i].cell, about_entrance, orientation))) {
            return;
        }
    }
    memset(lattice->slots, 0xff, sizeof *lattice->slots << (32 - lattice->shift));
    for (int32_t i = 0; i < lattice->nodes.count; i++) {
        Node *node = &lattice->nodes.at[i];
        Node before = *node;
        node->cell = point_oriented(before.cell, about_entrance, orientation);
        node->doors = sides_oriented(before.doors, orientation);
        for (Side side = NORTH; side <= WEST; side++) {
            node->next[side_oriented(side, orientation)] = before.next[side];
        }
        *lattice_slot(lattice, node->cell) = i;
    }
    for (int32_t i = 0; i < plan->links.count; i++) {
        plan->links.at[i].exit = side_oriented(plan->links.at[i].exit, orientation);
    }
}

/* The boss's cell is set aside early; under the rule `last` its room is made after all others. */
static int32_t id_of(const CellPlan *plan, const DungeonSpec *spec, int32_t room)
{
    if (spec->boss_rule != BOSS_LAST || room < plan->boss) {
        return room;
    }
    return room == plan->boss ? plan->rooms.count - 1 : room - 1;
}

const PlannedRoom **cell_plan_adopt(const CellPlan *plan, const DungeonSpec *spec, Job *job, Dungeon *dungeon)
{
    GridPlan *grid = grid_plan_new(spec, job, dungeon, &plan->lattice);
    const PlannedRoom **planned = JOB_ARRAY(job, const PlannedRoom *, plan->rooms.count);
    for (int32_t node = 0; node < plan->lattice.nodes.count; node++) {
        grid->room_of[node] = id_of(plan, spec, plan->room_of[node]);
    }
    for (int32_t i = 0; i < plan->rooms.count; i++) {
        const PlannedRoom *room = &plan->rooms.at[i];
        int32_t id = id_of(plan, spec, i);
        planned[id] = room;
        grid->node_of[id] = room->node;
        dungeon->rooms.at[id] =
            (Room){.type = role_type(spec, room->role),
                   .name = "",
                   .depth = room->depth,
                   .doors = room->footprint ? 0 : plan->lattice.nodes.at[room->node].doors};
    }
    dungeon->rooms.count = plan->rooms.count;
    dungeon->boss.room = id_of(plan, spec, plan->boss);
    for (int32_t i = 0; i < plan->links.count; i++) {
        const PlannedLink *link = &plan->links.at[i];
        grid->starts[i] = link->node;
        grid->exits[i] = link->exit;
        dungeon->links.at[dungeon->links.count++] = (Link){.from = id_of(plan, spec, link->from),
                                                           .to = id_of(plan, spec, link->to),
                                                           .edge = NONE,
                                                           .one_way = link->kind == LINK_ONE_WAY,
                                                           .shortcut = link->kind == LINK_SHORTCUT};
    }
    return planned;
}
