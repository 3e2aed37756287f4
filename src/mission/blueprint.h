/* A graph that keeps its rules, as rooms and links with all that may vary. Each variant is cut from it. */
#ifndef MISSION_BLUEPRINT_H
#define MISSION_BLUEPRINT_H

#include "mission/floor_plan.h"
#include "mission/validate.h"

typedef struct {
    int32_t min_rooms, max_rooms;
    const char *room_type;
    int32_t corridor; /* the node that it stands for, or NONE */
} LinkOptions;

typedef struct {
    const GraphSpec *spec;
    FloorPlan plan;       /* with every node, and no strung room; its boss is NONE until one is chosen */
    Graph graph;          /* of the plan */
    LinkOptions *options; /* by link */
    IntList chances;      /* the nodes whose chance is below 1 */
} Blueprint;

/* Refuses a key id that no key type has. The graph need not be valid. */
bool check_key_ids(const GraphSpec *spec, KeyTypeList key_types, Job *job);

/* False if the two edges of a corridor node cannot be one link. */
bool blueprint_read(const RuleCheck *check, const RoomGraph *rooms, KeyTypeList key_types, Blueprint *out);

#endif
