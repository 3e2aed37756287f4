#include "generate/paint_passages.h"
#include "generate/pipelines.h"
#include "layout/graph/mission/arrange.h"
#include "layout/graph/mission/distances.h"
#include "layout/graph/mission/plan.h"
#include "layout/graph/mission/prepare.h"
#include "layout/graph/mission/warps.h"
#include "progression/marks.h"

const Pipeline graph_pipeline = {
    prepare_mission,
    {plan_mission, arrange_mission, paint_passages, measure_mission_zones, place_marks, place_warps}};
