#include "generate/pipelines.h"

static const void *refuse_layout(const DungeonSpec *spec, Job *job)
{
    job_fail(job, ERROR_UNUSABLE_FIELD, "/layout", "Version 2 has no layout \"%s\" yet.",
             layout_names[spec->layout]);
    return NULL;
}

const Pipeline graph_pipeline = {refuse_layout, {NULL}};
