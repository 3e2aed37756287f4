/*
 * Plays generated missions in every order, and measures what ten times the rooms and small keys cost.
 * usage: generated_missions [SEEDS]
 */
#include "progression/every_order.h"
#include "progression/sampler.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_SEEDS = 10000, TIMED_SEEDS = 200 };

/* False if some floor is not safe. */
static bool report_safety(const char *layout, int32_t seeds)
{
    int32_t whole = 0;
    int32_t stranding = 0;
    int32_t with_lock_aside = 0;
    Sampler sampler;
    sampler_open(&sampler, layout, full_mission);
    for (int32_t seed = 0; seed < seeds; seed++) {
        Dungeon floor = sampler_floor(&sampler, seed);
        PlayVerdict verdict = play_every_order(sampler.job, &sampler.spec, &floor, NONE);
        whole += verdict.enters_every_room && verdict.finds_lasting_keys_in_order
                 && walk_wins(&sampler.spec, &floor, floor.solution, 0, 0);
        stranding += verdict.strands;
        with_lock_aside += has_lock_aside(&floor);
    }
    sampler_close(&sampler);
    printf("| %s | %d of %d | %d | %d |\n", layout, whole, seeds, stranding, with_lock_aside);
    return whole == seeds && stranding == 0;
}

/* CPU time, from request bytes to reply bytes. */
static double cost_ms(Job *job, const char *layout, int32_t rooms, int32_t seed)
{
    char body[256];
    int length = snprintf(body, sizeof body,
                          "{\"seed\":%d,\"layout\":\"%s\",\"rooms\":%d,"
                          "\"keyTypes\":[{\"id\":\"small\",\"consumed\":true,\"locks\":%d}]}",
                          seed, layout, rooms, rooms / 10);
    Request request = {.operation = OPERATION_DUNGEON, .body = body, .body_length = (size_t)length};
    clock_t start = clock();
    Reply reply = service_call(job, &request);
    clock_t spent = clock() - start;
    if (reply.status != 200) {
        fprintf(stderr, "%s: %s\n", body, reply.body);
        exit(EXIT_FAILURE);
    }
    reply_free(&reply);
    return 1e3 * (double)spent / CLOCKS_PER_SEC;
}

/* The sizes take turns, so that both meet the same noise. */
static void report_cost(const char *layout)
{
    Job small_job = {0};
    Job large_job = {0};
    double small = 0;
    double large = 0;
    for (int32_t seed = 0; seed < TIMED_SEEDS; seed++) {
        small += cost_ms(&small_job, layout, 100, seed) / TIMED_SEEDS;
        large += cost_ms(&large_job, layout, 1000, seed) / TIMED_SEEDS;
    }
    printf("| %s | %.2f | %.2f | %.1f |\n", layout, small, large, large / small);
    job_free(&small_job);
    job_free(&large_job);
}

int main(int argc, char **argv)
{
    char *rest = NULL;
    long seeds = argc > 1 ? strtol(argv[1], &rest, 10) : USUAL_SEEDS;
    if (argc > 2 || (rest && *rest) || seeds < 1 || seeds > INT32_MAX) {
        fputs("usage: generated_missions [SEEDS]\n", stderr);
        return EXIT_FAILURE;
    }
    if (!service_init()) {
        return EXIT_FAILURE;
    }
    bool is_safe = true;
    puts("| Layout | Won, with every room entered | Can strand | With a lock off the way "
         "|\n|---|---|---|---|");
    for (int32_t i = 0; i < GENERATED_LAYOUTS; i++) {
        is_safe &= report_safety(generated_layouts[i], (int32_t)seeds);
    }
    service_adopt_json_allocator();
    puts("\n| Layout | 100 rooms, 10 small keys: mean ms | 1,000 and 100 | Ratio |\n|---|---|---|---|");
    for (int32_t i = 0; i < GENERATED_LAYOUTS; i++) {
        report_cost(generated_layouts[i]);
    }
    return is_safe ? EXIT_SUCCESS : EXIT_FAILURE;
}
