/* Refuses the parts that are not built yet. A real definition replaces each of these. */
#include "dungeon/stages.h"

#define PENDING_STAGE(name)                                                                    \
    __attribute__((weak)) bool name(const DungeonSpec *spec, Job *job, Dungeon *dungeon)       \
    {                                                                                          \
        (void)spec;                                                                            \
        (void)dungeon;                                                                         \
        return job_fail(job, ERROR_INVALID_VALUE, "/layout", "This layout is not available."); \
    }

PENDING_STAGE(plan_graph)
PENDING_STAGE(arrange_graph)
