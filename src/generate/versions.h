/* The stages that each generator version runs for each layout. */
#ifndef GENERATE_VERSIONS_H
#define GENERATE_VERSIONS_H

#include "level/stage.h"

const Pipeline *pipeline_for(const DungeonSpec *spec);

#endif
