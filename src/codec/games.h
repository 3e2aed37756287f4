/* The requests and replies of what spans a whole game: its moves, its floors, and its seeds. */
#ifndef CODEC_GAMES_H
#define CODEC_GAMES_H

#include "base/buffer.h"
#include "codec/schema.h"
#include "deck/play.h"
#include "run/run.h"
#include "run/survey.h"

extern const Schema play_schema; /* PlaySpec */

/* RunSpec and SurveySpec. They hold the dungeon's fields, which a constant table cannot take in. */
const Schema *run_schema(Job *job);
const Schema *survey_schema(Job *job);

void write_play(Buffer *out, const Play *play);

/* A run is written as it is made: the start, each floor, and the end. */
void write_run_start(Buffer *out, const RunSpec *spec);
void write_run_floor(Buffer *out, const RunFloor *floor, bool is_first);
void write_run_end(Buffer *out);

void write_survey(Buffer *out, const Survey *survey);

#endif
