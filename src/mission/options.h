/* What a layout tells the mission about the rest of the request. */
#ifndef MISSION_OPTIONS_H
#define MISSION_OPTIONS_H

#include "mission/floor_plan.h"

typedef struct {
    /* Where no node is a boss: the last room of type normal, in place of the farthest. */
    bool boss_is_last;
    /*
     * How many doors a room can have in all, going by its type and template; a warp takes none. It decides
     * only where side rooms hang, and is asked only by mission_prepare. NULL allows any number.
     */
    int32_t (*most_doors)(const PlanRoom *room, const void *context, Job *job);
    const void *context;
} MissionOptions;

#endif
