/* Gives each room of a mission a template that has space for it. */
#ifndef LAYOUT_GRAPH_MISSION_TEMPLATES_H
#define LAYOUT_GRAPH_MISSION_TEMPLATES_H

#include "layout/graph/mission/casting.h"

/* Whether a room at this depth could have some template, if it had this type. Counts are not heeded. */
bool has_template_as(const PrefabStock *stock, const Casting *casting, int32_t room, int32_t depth,
                     const char *type, Job *job);

/* Fills in template_of. The rooms have their types and depths, and the links their locks. */
bool cast_templates(const PrefabStock *stock, const Dungeon *dungeon, Rng *rng, Job *job, Casting *casting);

/* For each room, and then each secret room, the prefabs that the layout may choose from. */
PrefabPool *make_pools(const PrefabStock *stock, const Casting *casting, const Dungeon *dungeon, Rng *rng,
                       Job *job);

#endif
