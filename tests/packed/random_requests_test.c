/* Random packed requests are met on every seed, with every guarantee, or on none. */
#include "base/geometry.h"
#include "rng/rng.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdio.h>

enum { BATCHES = 6, REQUESTS_IN_A_BATCH = 20, SEEDS = 3 };

static const char *const template_sets[] = {
    "{'id':'any','width':3,'height':3,'maxWidth':20,'maxHeight':14}",
    "{'id':'a','shape':'round','width':5,'height':5,'maxWidth':11,'maxHeight':11},"
    "{'id':'b','shape':'cross','width':7,'height':9,'rotate':true,'min':1},"
    "{'id':'c','shape':'cave','width':9,'height':7,'maxWidth':16,'max':4}",
    "{'id':'open','open':true,'rotate':true,'rows':['  ....  ','........','........','.....   ','.....   ']},"
    "{'id':'thick','rotate':true,'rows':['####+++####','####+++####','##.......##','++.......++',"
    "'++...#...++','++.......++','###########']},"
    "{'id':'deep','width':6,'height':6,'minDepth':2},{'id':'lair','width':11,'height':9,'roomTypes':['boss']"
    "}",
};

typedef struct {
    Rng rng;
    char text[1024];
    size_t length;
} Fields;

static void append(Fields *fields, const char *before, const char *value, const char *after)
{
    fields->length += (size_t)snprintf(fields->text + fields->length, sizeof fields->text - fields->length,
                                       ",%s%s%s", before, value, after);
    ck_assert_uint_lt(fields->length, sizeof fields->text);
}

/* Adds it to one request in `rarity`. Returns the number, or 0. */
static int32_t draw_field(Fields *fields, int32_t rarity, const char *before, int32_t low, int32_t high,
                          const char *after)
{
    if (rng_below(&fields->rng, rarity) != 0) {
        return 0;
    }
    int32_t number = rng_between(&fields->rng, low, high);
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    append(fields, before, digits, after);
    return number;
}

static void draw_request(Fields *fields)
{
    fields->length = 0;
    int32_t rooms = draw_field(fields, 1, "'rooms':", 6, 30, "");
    draw_field(fields, 2, "'loops':", 1, rooms / 4, "");
    draw_field(fields, 4, "'oneWays':", 1, 2, "");
    draw_field(fields, 4, "'shortcuts':", 1, 2, "");
    draw_field(fields, 3, "'secretRooms':", 1, 3, "");
    if (!draw_field(fields, 3, "'locks':", 1, 3, "")) {
        draw_field(fields, 2,
                   "'keyTypes':[{'id':'great','locks':1},{'id':'small','consumed':true,'locks':", 1, 3, "}]");
    }
    draw_field(fields, 3, "'specials':[{'type':'vault','deadEnd':true,'count':", 1, 2, "}]");
    draw_field(fields, 4, "'doorWidth':", 2, 3, "");
    draw_field(fields, 2, "'winding':0.", 0, 9, "");
    draw_field(fields, 2, "'branching':0.", 0, 9, "");
    int32_t shortest = draw_field(fields, 3, "'minCorridor':", 1, 5, "");
    draw_field(fields, 4, "'maxCorridor':", shortest ? shortest : 2, 8, "");
    draw_field(fields, 2, "'mapWidth':", 30, 100, "");
    draw_field(fields, 2, "'mapHeight':", 20, 60, "");
    int32_t shallowest = draw_field(fields, 6, "'minBossDepth':", 2, rooms / 2, "");
    draw_field(fields, 6, "'maxBossDepth':", max32(shallowest, 4), rooms, "");
    int32_t set = rng_below(&fields->rng, 2 * COUNT_OF(template_sets));
    if (set < COUNT_OF(template_sets)) {
        append(fields, "'templates':[", template_sets[set], "]");
    }
}

START_TEST(a_request_is_met_on_every_seed_or_on_none)
{
    Fields fields;
    rng_open(&fields.rng, &(Seed){.floor = 1, .version = 2}, STREAM_LAYOUT, (uint64_t)_i);
    int32_t met = 0;
    for (int32_t i = 0; i < REQUESTS_IN_A_BATCH; i++) {
        draw_request(&fields);
        int32_t floors = 0;
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            floors += playable_unless_unmet("{'layout':'packed','seed':%d%s}", SEEDS * i + seed, fields.text);
        }
        ck_assert_msg(floors == 0 || floors == SEEDS, "%d seeds meet %s", floors, fields.text);
        met += floors == SEEDS;
    }
    ck_assert_int_ge(met, REQUESTS_IN_A_BATCH * 2 / 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_request_is_met_on_every_seed_or_on_none, 0, BATCHES);
}
