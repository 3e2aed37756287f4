#include "generate/versions.h"

#include "generate/paint.h"
#include "layout/graph/arrange.h"
#include "layout/graph/plan.h"
#include "layout/graph/prepare.h"
#include "layout/grid/layouts.h"
#include "progression/marks.h"
#include "progression/roles.h"

static const Pipeline version_1[] = {
    [LAYOUT_GROW] = {prepare_grow, {plan_grid, assign_roles, arrange_grow, paint_tiles, place_marks}},
    [LAYOUT_TEMPLATES] = {prepare_templates,
                          {plan_grid, assign_roles, arrange_templates, paint_tiles, place_marks}},
    [LAYOUT_CORRIDORS] = {prepare_corridors,
                          {plan_grid, assign_roles, arrange_corridors, paint_tiles, place_marks}},
    [LAYOUT_GRAPH] = {prepare_graph, {plan_graph, assign_roles, arrange_graph, paint_tiles, place_marks}},
};

static const void *refuse_layout(const DungeonSpec *spec, Job *job)
{
    job_fail(job, ERROR_UNUSABLE_FIELD, "/layout", "Version 2 has no layout \"%s\" yet.",
             layout_names[spec->layout]);
    return NULL;
}

static const Pipeline version_2[] = {
    [LAYOUT_GROW] = {refuse_layout, {NULL}},      [LAYOUT_TEMPLATES] = {refuse_layout, {NULL}},
    [LAYOUT_CORRIDORS] = {refuse_layout, {NULL}}, [LAYOUT_GRAPH] = {refuse_layout, {NULL}},
    [LAYOUT_PACKED] = {refuse_layout, {NULL}},
};

const Pipeline *pipeline_for(const DungeonSpec *spec)
{
    static const Pipeline *const versions[] = {[1] = version_1, [2] = version_2};
    return &versions[spec->version][spec->layout];
}
