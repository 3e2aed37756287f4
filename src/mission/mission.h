/* A designer's mission in version 2: judged once, then turned into plain rooms and links for each seed. */
#ifndef MISSION_MISSION_H
#define MISSION_MISSION_H

#include "base/warnings.h"
#include "mission/options.h"
#include "rng/rng.h"

typedef struct Mission Mission;

/*
 * Judges a graph that has a node, and every variant of it. NULL on an error, which is invalid_graph with its
 * violations if the graph breaks a rule. Several threads may share the result.
 */
const Mission *mission_prepare(const GraphSpec *spec, KeyTypeList key_types, MissionOptions options,
                               Job *job);

/* Whether it has chances, strung rooms or side rooms, so that seeds may give different plans. */
bool mission_varies(const Mission *mission);

/*
 * The nodes that are rooms and are not left to chance, and the links between them, with no strung or side
 * rooms. Every seed's plan has these rooms. For a mission that does not vary, this is every seed's plan.
 */
const FloorPlan *mission_core(const Mission *mission);

/* The most rooms that a seed can give; at most LIMIT_ROOMS. */
int32_t mission_most_rooms(const Mission *mission);

/*
 * One seed's plan. Rooms come in the order of their nodes, then strung rooms, then side rooms. The links that
 * are no warps make a planar graph, which may be in several pieces. No two links join the same rooms. The
 * entrance and the boss have those types. The plan may share memory with the mission.
 */
FloorPlan mission_expand(const Mission *mission, const Seed *seed, Job *job);

/* Warns if the entrance is a node that the designer gave another type. */
void warn_of_retyped_entrance(const Mission *mission, WarningList *warnings, Job *job);

/* The verdict of POST /graph/validate, in any version. False on an error, which a violation is not. */
bool mission_validate(const GraphSpec *spec, KeyTypeList key_types, int32_t version, Job *job,
                      ViolationList *out);

#endif
