/* Times each stage of a `grow` request, on a new seed every round. usage: stages REQUEST.json */

#include "base/limits.h"
#include "codec/document.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "generate/generate.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 100000 };

/* Those of version 1. */
static const char *const stages[] = {"layout", "roles", "arrangement", "tiles", "marks"};

enum { PARSE, READ, PREPARE, SEED, FIRST_STAGE, ITEMS = FIRST_STAGE + COUNT_OF(stages), WRITE, CLOCK, PARTS };

typedef struct {
    char body[4096];
    size_t length;
    int round;
    double last, spent[PARTS];
} Run;

static void lap(Run *run, int part)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
    if (part != NONE) {
        run->spent[part] += now - run->last;
    }
    run->last = now;
}

static bool run_round(Job *job, void *context)
{
    Run *run = context;
    const char *seed = job_format(job, "%d", run->round);
    Document document = {0};
    DungeonSpec spec;
    lap(run, NONE);
    lap(run, CLOCK);
    bool fine = document_parse(&document, run->body, run->length, job);
    lap(run, PARSE);
    if (!fine || !document_read(&document, &dungeon_schema, &spec, job)) {
        return false;
    }
    lap(run, READ);
    PreparedDungeon prepared;
    if (!dungeon_prepare(&spec, job, &prepared)) {
        return false;
    }
    lap(run, PREPARE);
    Dungeon dungeon = dungeon_start(&prepared, seed_from_text(seed, spec.floor));
    lap(run, SEED);
    for (int32_t i = 0; i < COUNT_OF(stages); i++) {
        if (!prepared.pipeline->stages[i](&spec, job, &dungeon)) {
            return false;
        }
        lap(run, FIRST_STAGE + i);
    }
    if (!dungeon_furnish(&prepared, &(DropHistory){0}, job, &dungeon)) {
        return false;
    }
    lap(run, ITEMS);
    Buffer out = {.job = job};
    write_dungeon(&out, &spec, &dungeon);
    free(out.bytes);
    document_free(&document);
    lap(run, WRITE);
    return true;
}

static void report(const Run *run, const char *name, int part)
{
    printf("| %s | %.1f |\n", name, (run->spent[part] - run->spent[CLOCK]) / ROUNDS);
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 && service_init() ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: stages REQUEST.json\n", stderr);
        return EXIT_FAILURE;
    }
    service_adopt_json_allocator();
    Run run = {0};
    run.length = fread(run.body, 1, sizeof run.body, file);
    fclose(file);
    Job job = {0};
    for (; run.round < ROUNDS; run.round++) {
        job_start(&job, (Budget){LIMIT_MEMORY_BYTES, LIMIT_STEPS});
        if (!job_run(&job, run_round, &run)) {
            fprintf(stderr, "stages: %s\n", job.error.detail);
            return EXIT_FAILURE;
        }
    }
    puts("| Stage | \xc2\xb5s |\n|---|---|");
    report(&run, "parsing JSON", PARSE);
    report(&run, "reading fields", READ);
    report(&run, "preparing", PREPARE);
    report(&run, "hashing the seed", SEED);
    for (int32_t i = 0; i < COUNT_OF(stages); i++) {
        report(&run, stages[i], FIRST_STAGE + i);
    }
    report(&run, "items and loot", ITEMS);
    report(&run, "writing JSON", WRITE);
    return EXIT_SUCCESS;
}
