/* A survey against a count of the levels themselves, and its refusals. */
#include "run/survey.h"
#include "support/call.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SEEDS = 60, FIRST_SEED = -7, LISTED = 5 };
enum {
    BOSS_DEPTH,
    DEAD_ENDS,
    SOLUTION,
    LONGEST_LINK,
    WIDTH,
    HEIGHT,
    UNPLACED,
    CHEST,
    SLAB,
    GOLD,
    CROWN,
    METRICS
};

static const char *const names[METRICS] = {"bossDepth", "deadEnds",  "solutionLength", "longestLink",
                                           "width",     "height",    "unplaced",       "item:chest",
                                           "item:slab", "loot:gold", "loot:crown"};

/* It takes the fields that shape the map, and then the chest's. */
#define DUNGEON                                                                                             \
    "%s,'items':[{'id':'chest','min':1,'max':2,'table':'t'%s},{'id':'slab','min':4,'width':5,'height':3}]," \
    "'tables':[{'id':'t','entries':[{'id':'gold','min':1,'max':90,'weight':9},{'id':'crown'}]}]"

static const struct {
    const char *map, *chest;
    bool is_sometimes_refused;
} cases[] = {
    {"'rooms':9,'loops':1", "", false},
    {"'layout':'corridors','rooms':6,'floor':3", "", false},
    {"'version':2,'rooms':12,'locks':2,'secretRooms':1", "", false},
    {"'version':2,'layout':'corridors','rooms':7,'doorWidth':2", "", false},
    {"'graph':{'rules':'free','nodes':[{'id':'a'},{'id':'b'},{'id':'c'}],'edges':[{'from':'a','to':'b'},"
     "{'from':'a','to':'c'}]},'version':2",
     "", false},
    {"'rooms':9", ",'minDepth':4,'required':true", true},
};

typedef struct {
    int32_t values[SEEDS][METRICS], seeds[SEEDS];
    int32_t met, first_refused;
} Census;

static void count_links(const json_t *level, int32_t *values)
{
    const json_t *links = array_of(level, "links");
    for (int32_t room = 0; room < (int32_t)json_array_size(array_of(level, "rooms")); room++) {
        int32_t ends = 0;
        for (size_t i = 0; i < json_array_size(links); i++) {
            const json_t *link = json_array_get(links, i);
            ends += int_of(link, "from") == room || int_of(link, "to") == room;
            values[LONGEST_LINK] = max32(values[LONGEST_LINK], int_of(link, "length"));
        }
        values[DEAD_ENDS] += ends == 1;
    }
}

static void count_level(const json_t *level, int32_t *values)
{
    size_t boss = (size_t)int_of(json_object_get(level, "boss"), "room");
    const json_t *solution = json_object_get(level, "solution");
    values[BOSS_DEPTH] = int_of(json_array_get(array_of(level, "rooms"), boss), "depth");
    values[SOLUTION] = solution ? (int32_t)json_array_size(solution) : values[BOSS_DEPTH] + 1;
    values[WIDTH] = int_of(json_object_get(level, "tiles"), "width");
    values[HEIGHT] = int_of(json_object_get(level, "tiles"), "height");
    count_links(level, values);
    for (size_t i = 0; i < json_array_size(array_of(level, "unplaced")); i++) {
        values[UNPLACED] += int_of(json_array_get(array_of(level, "unplaced"), i), "missing");
    }
    for (size_t i = 0; i < json_array_size(array_of(level, "placements")); i++) {
        const json_t *copy = json_array_get(array_of(level, "placements"), i);
        const json_t *stack = json_array_get(array_of(copy, "loot"), 0);
        values[strcmp(text_of(copy, "item"), "chest") == 0 ? CHEST : SLAB]++;
        if (stack) {
            values[strcmp(text_of(stack, "id"), "gold") == 0 ? GOLD : CROWN] += int_of(stack, "count");
        }
    }
}

static void take_census(int32_t index, Census *census)
{
    for (int32_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        Reply reply =
            call(OPERATION_DUNGEON, "{'seed':%d," DUNGEON "}", seed, cases[index].map, cases[index].chest);
        if (reply.status == 200) {
            json_t *level = json_loadb(reply.body, reply.length, 0, NULL);
            census->seeds[census->met] = seed;
            count_level(level, census->values[census->met++]);
            json_decref(level);
        } else if (census->met == seed - FIRST_SEED) {
            census->first_refused = seed;
        }
        reply_free(&reply);
    }
}

static void expect_metric(const Census *census, int32_t index, const json_t *metric)
{
    const json_t *bars = array_of(metric, "histogram");
    int32_t total = 0;
    int32_t last = NONE;
    double sum = 0;
    ck_assert_str_eq(text_of(metric, "metric"), names[index]);
    for (size_t i = 0; i < json_array_size(bars); i++) {
        int32_t value = int_of(json_array_get(bars, i), "value");
        int32_t count = 0;
        for (int32_t k = 0; k < census->met; k++) {
            count += census->values[k][index] == value;
        }
        ck_assert_msg(value > last && count > 0 && count == int_of(json_array_get(bars, i), "count"),
                      "%s is %d in %d levels", names[index], value, count);
        last = value;
        total += count;
        sum += (double)value * count;
    }
    ck_assert_int_eq(total, census->met);
    ck_assert_int_eq(int_of(metric, "min"), int_of(json_array_get(bars, 0), "value"));
    ck_assert_int_eq(int_of(metric, "max"), last);
    ck_assert_double_eq_tol(json_number_value(json_object_get(metric, "mean")), sum / total, 6e-7);
}

static long seed_of(const json_t *text)
{
    return strtol(json_string_value(text), NULL, 10);
}

static void expect_matches(const Census *census, const json_t *survey)
{
    int32_t matches = 0;
    for (int32_t i = 0; i < census->met; i++) {
        if (census->values[i][CROWN] == 1 && census->values[i][GOLD] >= 50) {
            ck_assert(matches >= LISTED
                      || seed_of(json_array_get(array_of(survey, "seeds"), (size_t)matches))
                             == census->seeds[i]);
            matches++;
        }
    }
    ck_assert_int_gt(matches, 0);
    ck_assert_int_eq(int_of(survey, "matches"), matches);
    ck_assert_int_eq((int32_t)json_array_size(array_of(survey, "seeds")), min32(matches, LISTED));
}

START_TEST(the_figures_are_those_of_the_levels)
{
    Census census = {0};
    take_census(_i, &census);
    json_t *survey =
        call_ok(OPERATION_SURVEY,
                "{'count':%d,'firstSeed':%d,'maxSeeds':%d,'dungeon':{" DUNGEON "},"
                "'where':[{'metric':'loot:crown','min':1,'max':1},{'metric':'loot:gold','min':50}]}",
                SEEDS, FIRST_SEED, LISTED, cases[_i].map, cases[_i].chest);
    ck_assert_int_eq(int_of(survey, "count"), SEEDS);
    ck_assert_int_eq(int_of(survey, "met"), census.met);
    ck_assert_uint_eq(json_array_size(array_of(survey, "metrics")), METRICS);
    for (int32_t i = 0; i < METRICS; i++) {
        expect_metric(&census, i, json_array_get(array_of(survey, "metrics"), (size_t)i));
    }
    expect_matches(&census, survey);
    const json_t *refused = json_array_get(array_of(survey, "refusals"), 0);
    ck_assert(cases[_i].is_sometimes_refused == (refused != NULL));
    if (refused) {
        ck_assert_str_eq(text_of(refused, "code"), "impossible");
        ck_assert_int_eq(int_of(refused, "count"), SEEDS - census.met);
        ck_assert_int_eq(seed_of(json_object_get(refused, "seed")), census.first_refused);
    }
    json_decref(survey);
}
END_TEST

/* `steps` receives what a 200 has spent. */
static Reply survey_within(const char *body, Budget budget, int64_t *steps)
{
    Job job = {0};
    Request request = {.operation = OPERATION_SURVEY, .body = body, .body_length = strlen(body)};
    Reply reply = service_call_within(&job, &request, budget);
    *steps = job_steps_spent(&job);
    job_free(&job);
    return reply;
}

START_TEST(many_seeds_fit_in_a_mebibyte)
{
    int64_t steps = 0;
    Reply reply =
        survey_within("{\"count\":20000,\"dungeon\":{\"rooms\":3}}", (Budget){1 << 20, INT32_MAX}, &steps);
    ck_assert_msg(strstr(reply.body, "\"met\":20000"), "%.300s", reply.body);
    reply_free(&reply);
}
END_TEST

START_TEST(a_survey_that_cannot_finish_is_refused_early_with_a_count_that_fits)
{
    enum { SAMPLE = 100 };
    int64_t steps = 0;
    Budget budget = {64 << 20, INT32_MAX};
    Reply sample = survey_within("{\"count\":100,\"dungeon\":{\"rooms\":300}}", budget, &steps);
    ck_assert_int_eq(sample.status, 200);
    budget.steps = steps;
    Reply refusal = survey_within("{\"count\":1000000,\"dungeon\":{\"rooms\":300}}", budget, &steps);
    const char *advice = strstr(refusal.body, "A count of ");
    ck_assert_msg(refusal.status == 413 && advice && strstr(refusal.body, "/count"), "%.300s", refusal.body);
    int64_t advised_steps = strtol(advice + strlen("A count of "), NULL, 10) * budget.steps / SAMPLE;
    ck_assert_int_lt(advised_steps, LIMIT_SURVEY_STEPS);
    ck_assert_int_gt(advised_steps, LIMIT_SURVEY_STEPS / 4);
    reply_free(&refusal);
    reply_free(&sample);
}
END_TEST

static const struct {
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {"{'where':[{'metric':'bosDepth'}]}", "unknown_id", "/where/0/metric", "\"bossDepth\"?"},
    {"{'where':[{'metric':'width'},{'metric':'item:urn'}]}", "unknown_id", "/where/1/metric", "item:urn"},
    {"{'where':[{'min':1}]}", "missing_field", "/where/0/metric", "metric"},
    {"{'count':0}", "out_of_range", "/count", "1000000"},
    {"{'count':1000001}", "out_of_range", "/count", "1000000"},
    {"{'dungeon':{'rooms':0}}", "out_of_range", "/dungeon/rooms", "10000"},
    {"{'dungeon':{'items':[{'id':'a','table':'t'}]}}", "unknown_id", "/dungeon/items/0/table", "\"t\""},
    {"{'dungeon':{'version':1,'doorWidth':2}}", "unusable_field", "/dungeon/doorWidth", "version to 2"},
    {"{'version':1,'dungeon':{'version':2}}", "invalid_value", "/version", "Give one"},
};

START_TEST(a_bad_survey_is_refused_by_name)
{
    expect_refusal(OPERATION_SURVEY, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_figures_are_those_of_the_levels, 0, COUNT_OF(cases));
    tcase_add_test(tests, many_seeds_fit_in_a_mebibyte);
    tcase_add_test(tests, a_survey_that_cannot_finish_is_refused_early_with_a_count_that_fits);
    tcase_add_loop_test(tests, a_bad_survey_is_refused_by_name, 0, COUNT_OF(refusals));
}
