/* Refuses the parts that are not built yet. A real definition replaces each of these. */
#include "dungeon/stages.h"
#include "render/render.h"

#define PENDING_STAGE(name)                                                                    \
    __attribute__((weak)) bool name(const DungeonSpec *spec, Job *job, Dungeon *dungeon)       \
    {                                                                                          \
        (void)spec;                                                                            \
        (void)dungeon;                                                                         \
        return job_fail(job, ERROR_INVALID_VALUE, "/layout", "This layout is not available."); \
    }

#define PENDING_FORMAT(name)                                                                      \
    __attribute__((weak)) void name(const DungeonSpec *spec, const Dungeon *dungeon, Buffer *out) \
    {                                                                                             \
        (void)spec;                                                                               \
        (void)dungeon;                                                                            \
        job_fail(out->job, ERROR_INVALID_VALUE, "/format", "This format is not available.");      \
        job_abandon(out->job);                                                                    \
    }

PENDING_STAGE(plan_grow)
PENDING_STAGE(plan_templates)
PENDING_STAGE(plan_corridors)
PENDING_STAGE(plan_graph)
PENDING_STAGE(assign_roles)
PENDING_STAGE(arrange_grow)
PENDING_STAGE(arrange_templates)
PENDING_STAGE(arrange_corridors)
PENDING_STAGE(arrange_graph)
PENDING_FORMAT(render_text)
PENDING_FORMAT(render_svg)
PENDING_FORMAT(render_tiled)
