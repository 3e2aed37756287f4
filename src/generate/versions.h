/* The stages that each generator version runs for each layout. */
#ifndef GENERATE_VERSIONS_H
#define GENERATE_VERSIONS_H

#include "level/stage.h"

enum { MOST_STAGES = 8 };

typedef struct {
    Preparation *prepare;
    Stage *stages[MOST_STAGES]; /* ends with NULL */
} Pipeline;

const Pipeline *pipeline_for(const DungeonSpec *spec);

#endif
