/* Runs and surveys in the formats other than JSON. */
#ifndef RENDER_RUN_RENDER_RUN_H
#define RENDER_RUN_RENDER_RUN_H

#include "base/buffer.h"
#include "run/run.h"
#include "run/survey.h"

void render_floor_text(const RunFloor *floor, Buffer *out);

/* The floors' pictures in rows, in reading order. */
typedef struct {
    int32_t columns, floors;
    int64_t x, y; /* where the next one goes */
    int64_t width, height;
} Sheet;

Sheet sheet_new(const RunSpec *spec);
void sheet_add_floor(Sheet *sheet, const RunFloor *floor, Buffer *out);

/* Makes a document of `out`, which holds the floors alone. */
void sheet_finish(const Sheet *sheet, const RunSpec *spec, Buffer *out);

void render_survey_text(const Survey *survey, Buffer *out);

#endif
