#include "layout/packed/packed.h"

#include "generate/paint_passages.h"
#include "generate/pipelines.h"
#include "progression/play.h"

const Pipeline packed_pipeline = {prepare_packed, {pack_floor, trace_play, paint_passages}};
