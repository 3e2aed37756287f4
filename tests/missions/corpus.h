/* Missions for the benchmark, as in a missions file: [{name, request, winnable, softlock, unreached}]. */
#ifndef MISSIONS_CORPUS_H
#define MISSIONS_CORPUS_H

#include "mission/floor_plan.h"

#include <jansson.h>

/* Random missions that can be won, with the verdicts of the player who tries everything. */
json_t *made_missions(Job *job);

/* A request for /graph/validate or /dungeon. */
json_t *plan_as_request(Job *job, const FloorPlan *plan);

/* A copy with no keys, locks, one-way doors or shortcuts. */
json_t *without_locks(const json_t *request);

#endif
