#include "layout/grid/planned/rooms.h"
#include "generate/paint_passages.h"
#include "generate/pipelines.h"
#include "progression/play.h"

const Pipeline rooms_pipeline = {prepare_rooms, {build_rooms, paint_passages, trace_play}};
