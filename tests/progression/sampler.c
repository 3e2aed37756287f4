#include "progression/sampler.h"

#include "codec/requests.h"
#include "progression/floors.h"

#include <stdio.h>
#include <stdlib.h>

const char *const generated_layouts[] = {"grow", "templates", "corridors", "packed"};

const char full_mission[] =
    "'rooms':30,'loops':2,'oneWays':1,'shortcuts':1,'secretRooms':1,'keyTypes':["
    "{'id':'small','consumed':true,'locks':4},{'id':'bow','locks':1},{'id':'big','locks':1}]";

void sampler_open(Sampler *sampler, const char *layout, const char *fields)
{
    Job *job = fresh_job();
    *sampler = (Sampler){.job = job};
    const char *quoted = job_format(job, "{'version':2,'layout':'%s',%s}", layout, fields);
    size_t length = strlen(quoted);
    char *body = JOB_ARRAY(job, char, length);
    for (size_t i = 0; i < length; i++) {
        body[i] = (char)(quoted[i] == '\'' ? '"' : quoted[i]);
    }
    if (!document_parse(&sampler->document, body, length, job)
        || !document_read(&sampler->document, &dungeon_schema, &sampler->spec, job)
        || !dungeon_prepare(&sampler->spec, job, &sampler->prepared)) {
        fprintf(stderr, "%s: %s\n", quoted, job->error.detail);
        exit(EXIT_FAILURE);
    }
    sampler->mark = job_mark(job);
}

Dungeon sampler_floor(Sampler *sampler, int32_t seed)
{
    Job *job = sampler->job;
    job_release(job, sampler->mark);
    Dungeon floor;
    if (!dungeon_build(&sampler->prepared, seed_from_text(job_format(job, "%d", seed), 1), job, &floor)) {
        fprintf(stderr, "seed %d: %s\n", seed, job->error.detail);
        exit(EXIT_FAILURE);
    }
    return floor;
}

void sampler_close(Sampler *sampler)
{
    document_free(&sampler->document);
}
