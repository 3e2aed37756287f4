/* Version 2's plan of a floor on the grid: which room is in which cells, and what joins what. */
#ifndef LAYOUT_GRID_PLANNED_CELL_PLAN_H
#define LAYOUT_GRID_PLANNED_CELL_PLAN_H

#include "layout/grid/grid_plan.h"
#include "layout/grid/planned/door_options.h"

/* How the links of a layout run. All zero: each joins two cells that touch. */
typedef struct {
    int32_t least_passages, most_passages; /* junction cells with no room that one link passes */
    Decimal passage_share;                 /* the chance of one more, between those bounds */
    int32_t cell_tiles;                    /* the most tiles that a cell takes on the map */
} PassageRule;

/* A request, and what its layout adds to it. */
typedef struct {
    const DungeonSpec *spec;
    PassageRule passages;
    bool apart;                 /* rooms touch only where a door joins them */
    const DoorOptions *options; /* NULL if any room may have any doors */
    DoorSets entrance_doors;
    int32_t gates; /* links on the way to the boss that no cycle may lead around */
} CellRules;

typedef struct {
    int32_t node; /* of its first cell; those of the others follow */
    int32_t role, depth, links;
    int32_t parent, zone;       /* an earlier room that it is joined to, and the gates before it */
    int32_t held;               /* a template that it could have, or NONE */
    bool is_pinned;             /* it must have that one */
    const Footprint *footprint; /* NULL for a room of one cell */
} PlannedRoom;

typedef enum { LINK_BOTH_WAYS, LINK_ONE_WAY, LINK_SHORTCUT } LinkKind;

typedef struct {
    int32_t from, to;
    int32_t node; /* that it leaves */
    Side exit;
    LinkKind kind;
} PlannedLink;

typedef struct {
    Lattice lattice;
    int32_t *room_of; /* by node; NONE for a junction */
    LIST(PlannedRoom) rooms;
    LIST(PlannedLink) links;
    int32_t boss;
} CellPlan;

/* With no room yet, and space for the secret ones. */
CellPlan cell_plan_new(const CellRules *rules, Job *job, Lattice lattice);

/* Turns or mirrors a plan whose rooms have one cell each, if it then keeps within its grid. */
void cell_plan_orient(CellPlan *plan, int32_t orientation);

/* Lists the plan's rooms and links in the dungeon, and gives it a GridPlan. Returns each room's entry in the
 * plan. */
const PlannedRoom **cell_plan_adopt(const CellPlan *plan, const DungeonSpec *spec, Job *job,
                                    Dungeon *dungeon);

#endif
