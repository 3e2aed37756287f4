/* Times each stage of a `grow` request, on a new seed every round. usage: stages REQUEST.json */
#include "dungeon/stages.h"
#include "base/limits.h"
#include "codec/document.h"
#include "codec/replies.h"
#include "codec/requests.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 100000 };

static const struct {
    const char *name;
    Stage *run;
} stages[] = {
    {"layout", plan_grow}, {"roles", assign_roles}, {"arrangement", arrange_grow},
    {"tiles", draw_tiles}, {"marks", place_marks},  {"items and loot", place_items},
};

enum { PARSE, READ, SEED, FIRST_STAGE, WRITE = FIRST_STAGE + COUNT_OF(stages), CLOCK, PARTS };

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
    Dungeon dungeon = {.seed = seed_from_text(seed, spec.floor), .boss.room = NONE};
    lap(run, SEED);
    for (int32_t i = 0; i < COUNT_OF(stages); i++) {
        if (!stages[i].run(&spec, job, &dungeon)) {
            return false;
        }
        lap(run, FIRST_STAGE + i);
    }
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
    report(&run, "hashing the seed", SEED);
    for (int32_t i = 0; i < COUNT_OF(stages); i++) {
        report(&run, stages[i].name, FIRST_STAGE + i);
    }
    report(&run, "writing JSON", WRITE);
    return EXIT_SUCCESS;
}
