/* Version 2's stages, for each layout. */
#ifndef GENERATE_PIPELINES_H
#define GENERATE_PIPELINES_H

#include "level/stage.h"

extern const Pipeline rooms_pipeline, caves_pipeline, graph_pipeline, packed_pipeline;

#endif
