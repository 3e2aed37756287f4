/*
 * One attempt at a cell plan, and the changes that it is made of. Between two changes every room but the tip
 * of the main way has doors that a template fits: a change that cannot close the doors it opens is undone.
 */
#ifndef LAYOUT_GRID_PLANNED_BUILDER_H
#define LAYOUT_GRID_PLANNED_BUILDER_H

#include "layout/grid/planned/cell_plan.h"

/* What a room held before a change. */
typedef struct {
    int32_t room, held;
} Holding;

typedef struct {
    const CellRules *rules;
    Job *job;
    Rng *rng;
    CellPlan plan;
    bool is_pressed; /* earlier attempts failed, so it spends no room and no cell on looks */
    int32_t max_depth;
    int64_t effort_left; /* an attempt that runs out gives up */
    Sides *open_sides;   /* by node: where it may get a door */
    int32_t *roles_left; /* by role: the rooms that are still to be made */
    int32_t *zone_sizes;
    int32_t *uses; /* by template: the rooms that hold it */
    int32_t owed;  /* what those lack of the templates' min */
    LIST(Holding) history;
    int32_t history_count;
} Builder;

/* A state to go back to. */
typedef struct {
    int32_t nodes, rooms, links, history;
} Checkpoint;

/* False if no template can be the entrance. */
bool builder_start(const CellRules *rules, Job *job, Rng *rng, Builder *out);

static inline void builder_use_effort(Builder *builder, int64_t effort)
{
    builder->effort_left -= effort;
    job_spend(builder->job, effort);
}

static inline Node *builder_node(const Builder *builder, int32_t node)
{
    return &builder->plan.lattice.nodes.at[node];
}

static inline PlannedRoom *builder_room_at(const Builder *builder, int32_t node)
{
    return &builder->plan.rooms.at[builder->plan.room_of[node]];
}

static inline const RoomTemplate *builder_template(const Builder *builder, int32_t index)
{
    return &builder->rules->options->library->templates.at[index];
}

static inline bool is_dead_end_role(const DungeonSpec *spec, int32_t role)
{
    return role >= ROLE_SPECIAL && spec->specials.at[role - ROLE_SPECIAL].dead_end;
}

static inline int32_t room_cell_count(const PlannedRoom *room)
{
    return room->footprint ? room->footprint->cells.count : 1;
}

static inline Checkpoint builder_checkpoint(const Builder *builder)
{
    const CellPlan *plan = &builder->plan;
    return (Checkpoint){plan->lattice.nodes.count, plan->rooms.count, plan->links.count,
                        builder->history_count};
}

void builder_undo(Builder *builder, Checkpoint checkpoint);

/* Whether a template has a copy left for a room at this depth, beside a room that holds `neighbour`. */
bool builder_has_copy(const Builder *builder, int32_t index, int32_t depth, int32_t neighbour);

/* Lets a room hold a template, or NONE, until that is undone. */
void builder_hold(Builder *builder, int32_t room, int32_t index);

/* The door sets that a room of one cell may end up with, once it has these doors. */
DoorSets builder_door_sets(const Builder *builder, const PlannedRoom *room, Sides doors);

/* Whether a node may get a door on a side, whatever lies behind it. */
bool builder_may_open(const Builder *builder, int32_t node, Side side);

/* The same, and the cell behind it may take a room that is joined to this node alone. */
bool builder_may_extend(const Builder *builder, int32_t node, Side side);

/* How well the templates' weights like a node with one more door, from 1 to 16. */
int32_t builder_door_appeal(const Builder *builder, int32_t node, Side side);

/* A room to be added. */
typedef struct {
    int32_t role;
    bool is_one_cell; /* and right beside the node before it */
    int32_t pin;      /* the template that it must have, or NONE */
} NewRoom;

/* Adds a room behind a side that may be extended, and returns it or NONE. Its doors, and the node's, may not
 * fit yet. */
int32_t builder_add_room(Builder *builder, int32_t node, Side side, NewRoom wanted);

/* For cycles: a junction in the free cell beside a node, and then a room or a door at the end of such
 * junctions. */
int32_t builder_add_junction(Builder *builder, int32_t node, Side side);
int32_t builder_end_in_room(Builder *builder, PlannedLink link, int32_t node, Side side, NewRoom wanted);
void builder_end_in_door(Builder *builder, PlannedLink link, int32_t node, Side side);

/* A template of a role's pool that is short of its min, or NONE. */
int32_t builder_draw_owed(Builder *builder, int32_t role);

#endif
