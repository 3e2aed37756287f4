#include "layout/caves/caves.h"

#include "generate/paint_passages.h"
#include "generate/pipelines.h"
#include "layout/grid/planned/planner.h"
#include "progression/marker_marks.h"
#include "progression/play.h"

const Pipeline caves_pipeline = {
    prepare_caves, {plan_cells, arrange_caves, paint_passages, place_marks_on_markers, trace_play}};
