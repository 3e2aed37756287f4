/* What a survey measures in each level. */
#ifndef RUN_METRICS_H
#define RUN_METRICS_H

#include "generate/generate.h"

/* The level's own metrics, then one for each item, and then one for each thing of the tables. */
StringList metric_names(const PreparedDungeon *prepared, Job *job);

/* The index of the metric that a request names, or NONE with an error at `pointer`. */
int32_t metric_find(StringList names, const char *typed, const char *pointer, Job *job);

/* `values` has room for every metric, and is all zero. */
void measure_level(const Dungeon *dungeon, int64_t *values, Job *job);

#endif
