/* Cuts one variant from a blueprint. */
#ifndef MISSION_SELECTION_H
#define MISSION_SELECTION_H

#include "mission/blueprint.h"

/* By node: all that are left to chance. */
bool *all_chances(const Blueprint *blueprint, Job *job);

/* By room: whether some way leads to it, locks aside, past none of the nodes that are left out. */
bool *rooms_without(const Blueprint *blueprint, const bool *left_out, Job *job);

/* What one variant has of a blueprint. */
typedef struct {
    const bool *left_out;  /* by node */
    const bool *rooms;     /* by room: whether it is kept */
    const int32_t *strung; /* by link: the rooms along it; NULL for none */
} Selection;

static inline bool keeps_link(const Blueprint *blueprint, Selection selection, int32_t link)
{
    int32_t corridor = blueprint->options[link].corridor;
    Edge ends = blueprint->graph.edges[link];
    return selection.rooms[ends.from] && selection.rooms[ends.to]
           && (corridor == NONE || !selection.left_out[corridor]);
}

/* Its boss is NONE if that room is not kept. Both lists have space for `spare` more. */
FloorPlan blueprint_cut(const Blueprint *blueprint, Selection selection, int32_t spare, Job *job);

static inline PlanRoom unnamed_room(const char *type)
{
    return (PlanRoom){.type = type, .name = "", .template_id = "", .node = NONE};
}

/* By room: the fewest links from the entrance, in a direction that they allow; NONE if there is no way. */
int32_t *plan_depths(const FloorPlan *plan, Job *job);

#endif
