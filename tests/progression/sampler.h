/* The floors of one version 2 request, seed after seed. */
#ifndef TESTS_PROGRESSION_SAMPLER_H
#define TESTS_PROGRESSION_SAMPLER_H

#include "codec/document.h"
#include "generate/generate.h"

enum { GENERATED_LAYOUTS = 4 };
extern const char *const generated_layouts[GENERATED_LAYOUTS];

/* The fields of a request with every kind of link. */
extern const char full_mission[];

typedef struct {
    Job *job;
    Document document;
    DungeonSpec spec;
    PreparedDungeon prepared;
    ArenaMark mark;
} Sampler;

/* In `fields`, ' stands for ". A refusal ends the program. */
void sampler_open(Sampler *sampler, const char *layout, const char *fields);

/* The floor lasts until the next call. A refusal ends the program. */
Dungeon sampler_floor(Sampler *sampler, int32_t seed);

void sampler_close(Sampler *sampler);

#endif
