#include "base/tiles.h"
#include "rng/rng.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define CHEST "{'id':'chest','width':2,'placement':'wall','table':'t'}"
#define TABLE(thing) "'tables':[{'id':'t','maxRolls':3,'entries':[{'id':'" thing "','max':9}]}]"

static void write_random_items(FILE *out, Rng *rng)
{
    static const char *const rules[] = {"any", "any", "open", "wall", "corner"};
    int32_t count = rng_between(rng, 1, 6);
    fputs("'items':[", out);
    for (int32_t i = 0; i < count; i++) {
        int32_t copies = rng_below(rng, 3) ? rng_below(rng, 5) : rng_below(rng, 200);
        fprintf(out, "%s{'id':'item%d','min':%d,'max':%d", i ? "," : "", i, copies,
                copies + rng_below(rng, 3));
        fprintf(out, ",'width':%d", max32(1, rng_between(rng, -2, 4)));
        fprintf(out, ",'height':%d", max32(1, rng_between(rng, -2, 4)));
        fprintf(out, ",'margin':%d", max32(0, rng_between(rng, -5, 2)));
        fprintf(out, ",'placement':'%s'", rules[rng_below(rng, COUNT_OF(rules))]);
        fprintf(out, ",'walkable':%s", rng_below(rng, 4) ? "false" : "true");
        fprintf(out, ",'per':'%s'}", rng_below(rng, 4) ? "room" : "dungeon");
    }
    fputs("]", out);
}

/* Noise: rooms with pillars, holes, doors anywhere, and neighbours at their corners. Some span several words.
 */
static void write_random_map(FILE *out, Rng *rng)
{
    int32_t width = rng_below(rng, 5) ? rng_between(rng, 2, 14) : rng_between(rng, 60, 135);
    int32_t height = rng_between(rng, 2, width > 14 ? 5 : 12);
    int32_t solid = rng_below(rng, 40);
    fputs("'rows':['.", out);
    for (int32_t i = 1; i < width * height; i++) {
        fputs(i % width ? "" : "','", out);
        fputc(rng_below(rng, 100) < solid ? "######## +,"[rng_below(rng, 11)] : TILE_FLOOR, out);
    }
    fputs("']", out);
}

START_TEST(random_items_keep_the_guarantees)
{
    Seed seed = seed_from_text("items", _i);
    Rng rng;
    rng_open(&rng, &seed, STREAM_ITEM, 0);
    for (int round = 0; round < 400; round++) {
        char *fields = NULL;
        size_t length = 0;
        FILE *out = open_memstream(&fields, &length);
        if (_i) {
            write_random_map(out, &rng);
        } else {
            fprintf(out, "'rooms':%d", rng_between(&rng, 1, 6));
            fprintf(out, ",'roomWidth':%d", rng_between(&rng, 3, 12));
            fprintf(out, ",'roomHeight':%d", rng_between(&rng, 3, 9));
        }
        fputs(",", out);
        write_random_items(out, &rng);
        fclose(out);
        json_decref(
            call_checked(_i ? OPERATION_PLACEMENTS : OPERATION_DUNGEON, "{'seed':%d,%s}", round, fields));
        free(fields);
    }
}
END_TEST

START_TEST(a_tiny_room_stays_passable_and_reports_the_shortfall)
{
    for (int seed = 0; seed < 100; seed++) {
        json_t *level = call_checked(
            OPERATION_DUNGEON,
            "{'seed':%d,'rooms':1,'roomWidth':3,'roomHeight':4,'items':[{'id':'crate','min':50}]}", seed);
        int32_t placed = (int32_t)json_array_size(array_of(level, "placements"));
        ck_assert_int_gt(placed, 0);
        ck_assert_int_eq(int_of(json_array_get(array_of(level, "unplaced"), 0), "missing"), 50 - placed);
        json_decref(level);
    }
}
END_TEST

static int32_t x_of(const json_t *reply, size_t placement)
{
    return int_of(json_array_get(array_of(reply, "placements"), placement), "x");
}

/* Rooms of 2 and 4 tiles: a draw of the room first would favour the small one. */
START_TEST(a_copy_is_even_over_all_rooms)
{
    int32_t counts[7] = {0};
    for (int seed = 0; seed < 3000; seed++) {
        json_t *reply = call_ok(
            OPERATION_PLACEMENTS,
            "{'seed':%d,'rows':['..#....'],'items':[{'id':'a','per':'dungeon','walkable':true}]}", seed);
        counts[x_of(reply, 0)]++;
        json_decref(reply);
    }
    for (int32_t x = 0; x < COUNT_OF(counts); x++) {
        ck_assert_double_eq_tol(counts[x], x == 2 ? 0 : 500, x == 2 ? 1 : 85);
    }
}
END_TEST

/* Two equal items, and two equal rooms: the same column comes up no more often than by chance. */
START_TEST(equal_items_and_rooms_are_not_correlated)
{
    int32_t same_for_items = 0;
    int32_t same_for_rooms = 0;
    for (int seed = 0; seed < 2000; seed++) {
        json_t *reply = call_ok(OPERATION_PLACEMENTS,
                                "{'seed':%d,'rows':['....','....','....','','....','....','....'],"
                                "'items':[{'id':'a','walkable':true},{'id':'b','walkable':true}]}",
                                seed);
        same_for_rooms += x_of(reply, 0) == x_of(reply, 1);
        same_for_items += x_of(reply, 0) == x_of(reply, 2);
        json_decref(reply);
    }
    ck_assert_double_eq_tol(same_for_rooms, 2000.0 / 4, 80);
    ck_assert_double_eq_tol(same_for_items, 2000.0 * 2 / 11, 70);
}
END_TEST

/* The chests of a level as text, without their loot. */
static char *chests_of(json_t *level)
{
    json_t *chests = json_array();
    json_t *placements = array_of(level, "placements");
    for (size_t i = 0; i < json_array_size(placements); i++) {
        json_t *placement = json_array_get(placements, i);
        if (strcmp(text_of(placement, "item"), "chest") == 0) {
            json_object_del(placement, "loot");
            json_array_append(chests, placement);
        }
    }
    char *text = json_dumps(chests, 0);
    json_decref(chests);
    return text;
}

static const char *const edits[] = {
    "'items':[" CHEST ",{'id':'crate','min':30,'margin':1}]," TABLE("gold"),
    "'items':[" CHEST "]," TABLE("gem") ",'decks':[{}]",
    "'items':[{'id':'first','roomTypes':['nowhere']}," CHEST "]," TABLE("gold"),
};

START_TEST(edits_move_neither_walls_nor_other_items)
{
    json_t *before = call_ok(OPERATION_DUNGEON, "{'seed':5,'items':[" CHEST "]," TABLE("gold") "}");
    json_t *after = call_ok(OPERATION_DUNGEON, "{'seed':5,%s}", edits[_i]);
    json_t *bare = call_ok(OPERATION_DUNGEON, "{'seed':5}");
    char *chests[] = {chests_of(before), chests_of(after)};
    ck_assert_ptr_nonnull(strstr(chests[0], "chest"));
    ck_assert_str_eq(chests[0], chests[1]);
    json_array_clear(array_of(after, "placements"));
    json_array_clear(array_of(after, "unplaced"));
    json_array_clear(array_of(after, "decks"));
    json_object_del(after, "warnings");
    ck_assert(json_equal(after, bare));
    free(chests[0]);
    free(chests[1]);
    json_decref(before);
    json_decref(after);
    json_decref(bare);
}
END_TEST

START_TEST(omitting_tiles_changes_nothing_else)
{
    json_t *whole = call_ok(OPERATION_DUNGEON, "{'seed':5,'items':[{'id':'a'}]}");
    json_t *brief = call_ok(OPERATION_DUNGEON, "{'seed':5,'items':[{'id':'a'}],'omitTiles':true}");
    json_array_clear(array_of(json_object_get(whole, "tiles"), "rows"));
    ck_assert(json_equal(whole, brief));
    json_decref(whole);
    json_decref(brief);
}
END_TEST

static const struct {
    Operation operation;
    const char *request, *code, *pointer, *phrase;
} refusals[] = {
    {OPERATION_DUNGEON, "{'items':[{'id':'a','min':200,'required':true}]}", "impossible", "/items/0",
     "of its 200 copies"},
    {OPERATION_DUNGEON, "{'items':[{'id':'a','roomTypes':['shop'],'required':true}]}", "impossible",
     "/items/0", "matches no room"},
    {OPERATION_DUNGEON, "{'items':[{'id':'a','table':'t'}]}", "unknown_id", "/items/0/table", "\"t\""},
    {OPERATION_DUNGEON, "{'rooms':10000,'items':[{'id':'a','max':51}]}", "limit_exceeded", "/items/0",
     "placements limit"},
    {OPERATION_DUNGEON,
     "{'items':[{'id':'a','table':'t'}],'tables':[{'id':'t','maxRolls':1000000,'entries':[{}]}]}",
     "limit_exceeded", "/items/0", "loot rolls limit"},
    {OPERATION_PLACEMENTS, "{'rows':['###','#0#']}", "invalid_value", "/rows/1", "Row 1, column 1"},
    {OPERATION_PLACEMENTS, "{'rows':['###']}", "invalid_value", "/rows", "no floor"},
    {OPERATION_PLACEMENTS, "{}", "missing_field", "/rows", "required"},
};

START_TEST(unmet_items_are_refused)
{
    expect_refusal(refusals[_i].operation, refusals[_i].request, refusals[_i].code, refusals[_i].pointer,
                   refusals[_i].phrase);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_items_keep_the_guarantees, 0, 2);
    tcase_add_test(tests, a_tiny_room_stays_passable_and_reports_the_shortfall);
    tcase_add_test(tests, a_copy_is_even_over_all_rooms);
    tcase_add_test(tests, equal_items_and_rooms_are_not_correlated);
    tcase_add_loop_test(tests, edits_move_neither_walls_nor_other_items, 0, COUNT_OF(edits));
    tcase_add_test(tests, omitting_tiles_changes_nothing_else);
    tcase_add_loop_test(tests, unmet_items_are_refused, 0, COUNT_OF(refusals));
}
