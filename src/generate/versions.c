#include "generate/versions.h"

#include "generate/paint.h"
#include "generate/pipelines.h"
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

const Pipeline *pipeline_for(const DungeonSpec *spec)
{
    static const Pipeline *const version_2[] = {
        [LAYOUT_GROW] = &rooms_pipeline,      [LAYOUT_TEMPLATES] = &rooms_pipeline,
        [LAYOUT_CORRIDORS] = &caves_pipeline, [LAYOUT_GRAPH] = &graph_pipeline,
        [LAYOUT_PACKED] = &packed_pipeline,
    };
    return spec->version == 1 ? &version_1[spec->layout] : version_2[spec->layout];
}
