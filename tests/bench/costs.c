/* What floors cost, as ratios. usage: costs [DRAWN_ROOMS_REQUEST.json] */

#include "service/service.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 15, SAMPLE_TEMPLATES = 150, SAMPLE_WIDTH = 16, SAMPLE_HEIGHT = 11 };

static const char *const layouts[] = {"grow", "templates", "corridors", "packed"};

/* One side of a ratio. */
typedef struct {
    json_t *request;
    bool only_parsed;
} Work;

static double cpu_microseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static void do_work(Job *job, Work work, const char *body, const char *seed)
{
    if (work.only_parsed) {
        json_decref(json_loads(body, 0, NULL));
        return;
    }
    Parameter parameter = {"seed", strlen("seed"), seed, strlen(seed)};
    Reply reply = service_call(job, &(Request){OPERATION_DUNGEON, body, strlen(body), {&parameter, 1}});
    if (reply.status != 200) {
        fprintf(stderr, "costs: %s\n", reply.body);
        exit(EXIT_FAILURE);
    }
    reply_free(&reply);
}

/* The mean of some new seeds, after one that warms the caches. */
static double time_work(Job *job, Work work, int32_t round, int32_t seeds)
{
    char *body = json_dumps(work.request, JSON_COMPACT);
    do_work(job, work, body, "warm");
    double start = cpu_microseconds();
    for (int32_t i = 0; i < seeds; i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", round * seeds + i);
        do_work(job, work, body, seed);
    }
    double spent = cpu_microseconds() - start;
    free(body);
    return spent / seeds;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The two take turns, so that a busy moment of the machine weighs on both. */
static void compare(const char *name, const char *layout, Work work, Work other, int32_t seeds)
{
    Job job = {0};
    double times[2][ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        times[0][round] = time_work(&job, work, round, seeds);
        times[1][round] = time_work(&job, other, round, seeds);
    }
    job_free(&job);
    qsort(times[0], ROUNDS, sizeof(double), by_size);
    qsort(times[1], ROUNDS, sizeof(double), by_size);
    double own = times[0][ROUNDS / 2];
    double theirs = times[1][ROUNDS / 2];
    printf("| %s | `%s` | %.1f | %.1f | %.2f |\n", name, layout, own, theirs, own / theirs);
    fflush(stdout);
}

static void compare_floors(const char *name, const char *layout, const int32_t versions[2],
                           const int32_t rooms[2], int32_t seeds)
{
    Work work[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        work[i].request = json_pack("{sisssi}", "version", versions[i], "layout", layout, "rooms", rooms[i]);
    }
    compare(name, layout, work[0], work[1], seeds);
    json_decref(work[0].request);
    json_decref(work[1].request);
}

/* A room of one screen, with pillars that follow the bits of its number and a door on each side. */
static json_t *sample_template(int32_t number)
{
    json_t *rows = json_array();
    for (int32_t y = 0; y < SAMPLE_HEIGHT; y++) {
        char row[SAMPLE_WIDTH + 1] = {0};
        for (int32_t x = 0; x < SAMPLE_WIDTH; x++) {
            bool is_edge = x % (SAMPLE_WIDTH - 1) == 0 || y % (SAMPLE_HEIGHT - 1) == 0;
            bool is_middle = x == SAMPLE_WIDTH / 2 || y == SAMPLE_HEIGHT / 2;
            bool is_pillar = x % 3 == 0 && y % 3 == 2 && number >> (x + y) % 8 & 1;
            row[x] = ".o#+"[is_edge ? 2 + is_middle : is_pillar && !is_middle];
        }
        json_array_append_new(rows, json_string(row));
    }
    return json_pack("{soso}", "id", json_sprintf("room%d", number), "rows", rows);
}

static json_t *sample_request(void)
{
    json_t *templates = json_array();
    for (int32_t i = 0; i < SAMPLE_TEMPLATES; i++) {
        json_array_append_new(templates, sample_template(i));
    }
    return json_pack("{sisssisisisssssbs[{ssss}]so}", "version", 2, "layout", "templates", "rooms", 20,
                     "loops", 2, "locks", 2, "walls", "separate", "repeats", "never", "sealDoors", true,
                     "legend", "symbol", "o", "tile", "solid", "templates", templates);
}

/* Goes round its templates as often as that takes. */
static json_t *with_templates(const json_t *request, size_t count)
{
    const json_t *templates = json_object_get(request, "templates");
    json_t *copies = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *room = json_deep_copy(json_array_get(templates, i % json_array_size(templates)));
        json_object_set_new(room, "id", json_sprintf("room%zu", i));
        json_array_append_new(copies, room);
    }
    json_t *copy = json_deep_copy(request);
    json_object_set_new(copy, "templates", copies);
    return copy;
}

/* Rooms of 40 by 40 are full after some 850 items. */
static json_t *with_item_kinds(int32_t count)
{
    json_t *items = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(items, json_pack("{so}", "id", json_sprintf("item%d", i)));
    }
    return json_pack("{sisisiso}", "rooms", 20, "roomWidth", 40, "roomHeight", 40, "items", items);
}

static void compare_item_kinds(void)
{
    Work many = {with_item_kinds(1000), false};
    Work few = {with_item_kinds(100), false};
    compare("1,000 kinds of item, against 100", "grow", many, few, 1);
    json_decref(many.request);
    json_decref(few.request);
}

int main(int argc, char **argv)
{
    json_t *drawn = argc == 1 ? sample_request() : json_load_file(argv[1], 0, NULL);
    if (!drawn || argc > 2 || !service_init()) {
        fputs("usage: costs [DRAWN_ROOMS_REQUEST.json]\n", stderr);
        return EXIT_FAILURE;
    }
    json_object_del(drawn, "seed");
    json_t *fewer = with_templates(drawn, 100);
    json_t *more = with_templates(drawn, 1000);
    puts("| Work | Layout | \xc2\xb5s | Against, \xc2\xb5s | Ratio |\n|---|---|---|---|---|");
    compare("Drawn rooms, against jansson parsing them", "templates", (Work){drawn, false},
            (Work){drawn, true}, 4);
    compare("1,000 templates, against 100", "templates", (Work){more, false}, (Work){fewer, false}, 1);
    json_decref(drawn);
    json_decref(fewer);
    json_decref(more);
    compare_item_kinds();
    for (int32_t i = 0; i < COUNT_OF(layouts) - 1; i++) {
        compare_floors("12 rooms, against version 1", layouts[i], (int32_t[]){2, 1}, (int32_t[]){12, 12},
                       100);
    }
    for (int32_t i = 0; i < COUNT_OF(layouts); i++) {
        compare_floors("10,000 rooms, against 1,000", layouts[i], (int32_t[]){2, 2}, (int32_t[]){10000, 1000},
                       1);
    }
    return EXIT_SUCCESS;
}
