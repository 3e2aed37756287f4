#include "generate/paint_passages.h"
#include "generate/pipelines.h"
#include "layout/graph/mission/arrange.h"
#include "layout/graph/mission/plan.h"
#include "layout/graph/mission/prepare.h"
#include "progression/marker_marks.h"
#include "progression/play.h"

const Pipeline graph_pipeline = {
    prepare_mission, {plan_mission, arrange_mission, paint_passages, place_marks_on_markers, trace_play}};
