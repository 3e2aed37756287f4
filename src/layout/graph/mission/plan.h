/* Version 2's first stage of the graph layout: one seed's rooms and links, with all but their places. */
#ifndef LAYOUT_GRAPH_MISSION_PLAN_H
#define LAYOUT_GRAPH_MISSION_PLAN_H

#include "layout/graph/mission/prepared.h"
#include "level/stage.h"

/* Sets types, depths, locks, the keys' rooms and the solution, and leaves a Casting in Dungeon.plan. */
Stage plan_mission;

/*
 * A draw of strung rooms, specials, locks and templates can fail where another succeeds. So the request is
 * judged by fixed seeds, and the first that succeeds becomes sure_seed. False, with an error, if none does.
 */
bool rehearse_mission(PreparedMission *prepared, Job *job);

#endif
