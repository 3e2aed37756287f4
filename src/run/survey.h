/* Generates one request for many seeds, and counts what came of them. */
#ifndef RUN_SURVEY_H
#define RUN_SURVEY_H

#include "base/warnings.h"
#include "level/spec.h"
#include "run/crew.h"
#include "run/histogram.h"

/* For all seeds together. */
#define LIMIT_SURVEY_STEPS INT64_C(10000000000)

typedef struct {
    const char *metric;
    int32_t min, max; /* max may be NONE */
} ConditionSpec;

typedef struct {
    int32_t version;
    DungeonSpec dungeon;
    int32_t count, first_seed;
    LIST(ConditionSpec) where;
    int32_t max_seeds;
} SurveySpec;

typedef struct {
    int32_t count;
    int32_t seed; /* the first */
} Refusals;

typedef struct {
    const SurveySpec *spec;
    int32_t met, matches;
    Refusals refusals[ERROR_CODE_COUNT];
    StringList metrics;
    Histogram *histograms; /* by metric */
    IntList seeds;
    WarningList warnings;
} Survey;

/* `crew` may be NULL. */
bool survey_take(const SurveySpec *spec, const Crew *crew, Job *job, Survey *out);

#endif
