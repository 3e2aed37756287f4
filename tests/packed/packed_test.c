/* The packed layout, judged from its replies. */
#include "base/geometry.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 200, CHECKED_SEEDS = 6 };

#define PACKED "{'layout':'packed','seed':%d,"
#define CLASSIC "'rooms':20,'loops':3,'mapWidth':80,'mapHeight':40"
#define MISSION                                                                                              \
    "'rooms':18,'loops':2,'oneWays':1,'shortcuts':1,'secretRooms':2,"                                        \
    "'keyTypes':[{'id':'small','consumed':true,'locks':3},{'id':'great','locks':1}],"                        \
    "'specials':[{'type':'shop','deadEnd':true},{'type':'library','count':2}],"                              \
    "'items':[{'id':'chest','min':1,'width':2,'placement':'wall'},{'id':'trap','walkable':true,'placement':" \
    "'corridor'}]"

/* Most have two doorways or one, as rooms that are drawn for a grid do. */
#define FEW_DOORWAYS                                                                                     \
    "'templates':["                                                                                      \
    "{'id':'end','weight':3,'rotate':true,'rows':['#######','#.....#','#.....+','#.....#','#######']},"  \
    "{'id':'pass','weight':3,'rotate':true,'rows':['#######','#.....#','+..#..+','#.....#','#######']}," \
    "{'id':'bend','weight':3,'mirror':true,'rotate':true,"                                               \
    "'rows':['##+##  ','#...#  ','#...###','#.....+','#.....#','#######']},"                             \
    "{'id':'fork','rotate':true,'rows':['###+###','#.....#','+.....+','#.....#','#######']}]"

static const char *const requests[] = {
    "'rooms':1",
    "'rooms':2,'secretRooms':1",
    "'rooms':4,'loops':2",
    "'rooms':12,'loops':8",
    "'rooms':12,'locks':10",
    "'rooms':10,'secretRooms':10",
    "'rooms':20,'maxBossDepth':2",
    "'rooms':30,'minBossDepth':29,'mapWidth':80,'mapHeight':40",
    "'rooms':60,'mapWidth':50,'mapHeight':30",
    "'rooms':15,'loops':1,'mapHeight':12",
    MISSION,
    MISSION ",'mapWidth':70,'mapHeight':36,'bossRule':'last'",
    MISSION ",'roomWidth':7,'roomHeight':5,'winding':0",
    MISSION ",'doorWidth':2,'minCorridor':1,'maxCorridor':1",
    MISSION ",'doorWidth':3,'winding':1",
    MISSION ",'doorWidth':8",
    MISSION ",'minCorridor':10,'maxCorridor':10",
    MISSION "," FEW_DOORWAYS,
    MISSION "," FEW_DOORWAYS ",'mapWidth':80,'mapHeight':50",
    "'rooms':14,'loops':1,'locks':1,'repeats':'apart'," FEW_DOORWAYS,
    MISSION ",'templates':[{'id':'a','shape':'round','width':5,'height':5,'maxWidth':11,'maxHeight':11},"
            "{'id':'b','shape':'cross','width':7,'height':7},{'id':'c','shape':'cave','width':12,'height':9},"
            "{'id':'d','open':true,'rows':[' ... ','.....','.....','  .. ']}]",
};

START_TEST(every_seed_keeps_every_guarantee)
{
    for (int32_t seed = 0; seed < CHECKED_SEEDS; seed++) {
        expect_playable(PACKED "%s}", seed, requests[_i]);
    }
}
END_TEST

/* Of one floor. */
typedef struct {
    int32_t tiles, walkable, corridor;
    int32_t links, short_links, longest_link, bent_links;
    int32_t least_room, most_room; /* the areas of their boxes */
} Tally;

static void count_tiles(const json_t *rows, Tally *tally)
{
    for (size_t y = 0; y < json_array_size(rows); y++) {
        for (const char *tile = json_string_value(json_array_get(rows, y)); *tile; tile++) {
            tally->tiles++;
            tally->walkable += !strchr(" #%", *tile);
            tally->corridor += *tile == ',';
        }
    }
}

static Tally tally_floor(int32_t seed, const char *fields)
{
    json_t *floor = call_ok(OPERATION_DUNGEON, PACKED "%s}", seed, fields);
    Tally tally = {.least_room = INT32_MAX};
    count_tiles(array_of(json_object_get(floor, "tiles"), "rows"), &tally);
    const json_t *links = array_of(floor, "links");
    for (; tally.links < (int32_t)json_array_size(links); tally.links++) {
        const json_t *link = json_array_get(links, (size_t)tally.links);
        int32_t length = int_of(link, "length");
        int32_t span = max32(abs(int_of(link, "toX") - int_of(link, "fromX")),
                             abs(int_of(link, "toY") - int_of(link, "fromY")));
        tally.short_links += length <= 3;
        tally.bent_links += length > span + 1;
        tally.longest_link = max32(tally.longest_link, length);
    }
    const json_t *rooms = array_of(floor, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        int32_t area = int_of(json_array_get(rooms, i), "width") * int_of(json_array_get(rooms, i), "height");
        tally.least_room = min32(tally.least_room, area);
        tally.most_room = max32(tally.most_room, area);
    }
    json_decref(floor);
    return tally;
}

START_TEST(a_classic_floor_is_dense_with_short_links_and_rooms_of_all_sizes)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Tally floor = tally_floor(seed, CLASSIC);
        ck_assert_int_eq(floor.tiles, 3200);
        ck_assert_msg(100 * floor.walkable >= 35 * floor.tiles, "seed %d has %d walkable tiles", seed,
                      floor.walkable);
        ck_assert_msg(2 * floor.short_links > floor.links, "seed %d has %d short links", seed,
                      floor.short_links);
        ck_assert_int_ge(floor.most_room / floor.least_room, 3);
    }
}
END_TEST

START_TEST(rooms_of_any_size_meet_with_no_hallway)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Tally floor = tally_floor(seed, "'rooms':20,'loops':2,'minCorridor':1,'maxCorridor':1,'templates':["
                                        "{'id':'any','width':3,'height':3,'maxWidth':20,'maxHeight':14}]");
        ck_assert_int_eq(floor.links, 21);
        ck_assert_int_eq(floor.longest_link, 1);
        ck_assert_int_eq(floor.corridor, 0);
        ck_assert_int_ge(floor.most_room / floor.least_room, 3);
    }
}
END_TEST

START_TEST(winding_bends_the_corridors)
{
    static const char *const windings[] = {"'rooms':20,'winding':0", "'rooms':20", "'rooms':20,'winding':1"};
    int32_t bent[COUNT_OF(windings)] = {0};
    for (int32_t i = 0; i < COUNT_OF(windings); i++) {
        for (int32_t seed = 0; seed < SEEDS / 5; seed++) {
            bent[i] += tally_floor(seed, windings[i]).bent_links;
        }
    }
    ck_assert_int_eq(bent[0], 0);
    ck_assert_int_gt(bent[1], SEEDS / 5);
    ck_assert_int_gt(bent[2], bent[1] * 5 / 4);
}
END_TEST

static int32_t count_pillars(int32_t seed, const char *fields)
{
    json_t *floor = call_ok(OPERATION_DUNGEON, PACKED "%s}", seed, fields);
    const json_t *rows = array_of(json_object_get(floor, "tiles"), "rows");
    int32_t pillars = 0;
    for (size_t y = 1; y + 1 < json_array_size(rows); y++) {
        const char *above = json_string_value(json_array_get(rows, y - 1));
        const char *row = json_string_value(json_array_get(rows, y));
        const char *below = json_string_value(json_array_get(rows, y + 1));
        for (const char *at = strstr(row, ".#."); at; at = strstr(at + 1, ".#.")) {
            pillars += !strncmp(above + (at - row), "...", 3) && !strncmp(below + (at - row), "...", 3);
        }
    }
    json_decref(floor);
    return pillars;
}

START_TEST(large_rooms_get_pillars_unless_they_have_a_template)
{
    int32_t pillars = 0;
    for (int32_t seed = 0; seed < SEEDS / 10; seed++) {
        pillars += count_pillars(seed, CLASSIC);
        ck_assert_int_eq(count_pillars(seed, "'templates':[{'id':'hall','width':15,'height':11}]"), 0);
    }
    ck_assert_int_ge(pillars, 4 * SEEDS / 10);
}
END_TEST

static const char *const crowds[] = {"'rooms':60", "'rooms':1000,'loops':50", MISSION,
                                     MISSION "," FEW_DOORWAYS};

START_TEST(a_small_map_is_refused_with_a_size_that_fits)
{
    Reply reply = call(OPERATION_DUNGEON, PACKED "%s,'mapWidth':24,'mapHeight':16}", 1, crowds[_i]);
    ck_assert_int_eq(reply.status, 422);
    ck_assert_ptr_nonnull(strstr(reply.body, "\"/mapWidth\""));
    const char *advice = strstr(reply.body, "a map of ");
    ck_assert_msg(advice, "%s", reply.body);
    char *rest = NULL;
    long width = strtol(advice + strlen("a map of "), &rest, 10);
    long height = strtol(rest + strlen(" by "), NULL, 10);
    reply_free(&reply);
    for (int32_t seed = 0; seed < 2; seed++) {
        expect_playable(PACKED "%s,'mapWidth':%ld,'mapHeight':%ld}", seed, crowds[_i], width, height);
    }
}
END_TEST

START_TEST(counts_that_no_floor_can_have_are_refused)
{
    expect_refusal(OPERATION_DUNGEON, "{'layout':'packed','rooms':5,'loops':6}", "impossible", "/loops",
                   "at most 5");
    expect_refusal(OPERATION_DUNGEON, "{'layout':'packed','rooms':5,'minBossDepth':5}", "impossible",
                   "/minBossDepth", "at most 4");
    expect_refusal(OPERATION_DUNGEON, "{'layout':'packed','locks':3,'loops':1,'maxBossDepth':3}",
                   "impossible", "/maxBossDepth", "at least 4");
    expect_refusal(OPERATION_DUNGEON, "{'layout':'packed','rooms':1,'secretRooms':1}", "impossible",
                   "/secretRooms", "more rooms");
}
END_TEST

/* Steps are counted and not timed, so this holds on any machine. */
static int64_t steps_for(int32_t seed, int32_t rooms, const char *fields, int status)
{
    char body[200];
    int length = snprintf(body, sizeof body, "{\"layout\":\"packed\",\"seed\":%d,\"rooms\":%d,%s}", seed,
                          rooms, fields);
    Job job = {0};
    Reply reply = service_call(
        &job, &(Request){.operation = OPERATION_DUNGEON, .body = body, .body_length = (size_t)length});
    ck_assert_int_eq(reply.status, status);
    int64_t steps = job_steps_spent(&job);
    reply_free(&reply);
    job_free(&job);
    return steps;
}

static int64_t median_steps(int32_t rooms, const char *fields)
{
    int64_t a = steps_for(1, rooms, fields, 200);
    int64_t b = steps_for(2, rooms, fields, 200);
    int64_t c = steps_for(3, rooms, fields, 200);
    return (a < b) == (b < c) ? b : (b < a) == (a < c) ? a : c;
}

START_TEST(ten_times_the_rooms_take_at_most_twelve_times_the_steps)
{
    static const char *const shapes[] = {"\"branching\":0", "\"branching\":0.5", "\"branching\":1"};
    ck_assert_int_le(median_steps(10000, shapes[_i]), 12 * median_steps(1000, shapes[_i]));
}
END_TEST

START_TEST(refusing_a_small_map_takes_fewer_steps_than_a_floor)
{
    ck_assert_int_lt(steps_for(1, 2000, "\"mapWidth\":200,\"mapHeight\":200", 422),
                     steps_for(1, 2000, "\"loops\":0", 200));
}
END_TEST

/* This seed has a cross whose arms are off its middle, so that its corners differ. */
START_TEST(no_pillar_stands_before_a_door_of_a_lopsided_room)
{
    expect_playable("{'seed': 732267, 'layout': 'packed', 'rooms': 6, 'loops': 3, 'minCorridor': 5,"
                    "'mapWidth': 77, 'mapHeight': 58}");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_seed_keeps_every_guarantee, 0, COUNT_OF(requests));
    tcase_add_test(tests, a_classic_floor_is_dense_with_short_links_and_rooms_of_all_sizes);
    tcase_add_test(tests, rooms_of_any_size_meet_with_no_hallway);
    tcase_add_test(tests, winding_bends_the_corridors);
    tcase_add_test(tests, large_rooms_get_pillars_unless_they_have_a_template);
    tcase_add_test(tests, no_pillar_stands_before_a_door_of_a_lopsided_room);
    tcase_add_loop_test(tests, a_small_map_is_refused_with_a_size_that_fits, 0, COUNT_OF(crowds));
    tcase_add_test(tests, counts_that_no_floor_can_have_are_refused);
    tcase_add_loop_test(tests, ten_times_the_rooms_take_at_most_twelve_times_the_steps, 0, 3);
    tcase_add_test(tests, refusing_a_small_map_takes_fewer_steps_than_a_floor);
}
