/* Random mixes of every field of the generated layouts: each is playable on all seeds, or refused on all. */
#include "rng/rng.h"
#include "support/playable.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum { MIXES = 250, SEEDS_PER_MIX = 3 };

static const char *const layouts[] = {"grow", "templates", "corridors"};

static const char *const template_sets[] = {
    "{'id':'end','doors':'N','rotate':true},{'id':'hall','doors':'NS','rotate':true},{'id':'hub'}",
    "{'id':'end','doors':'N','rotate':true},{'id':'bend','doors':'NE','rotate':true,'width':4,'height':7}",
    "{'id':'end','doors':'E','rotate':true,'weight':0.01},{'id':'fork','doors':'NES','rotate':true},"
    "{'id':'hub','weight':50}",
    "{'id':'n','doors':'N'},{'id':'bend','doors':'NE','rotate':true},{'id':'fork','doors':'NES','rotate':"
    "true}",
    "{'id':'large','width':8,'height':6},{'id':'small','width':3,'height':4,'rotate':true}",
    "{'id':'end','doors':'N','rotate':true},{'id':'hall','doors':'NS','rotate':true},"
    "{'id':'bend','doors':'NE','rotate':true},{'id':'fork','doors':'NES','rotate':true},"
    "{'id':'gate','doors':'SW','roomTypes':['entrance']},{'id':'stall','doors':'W','roomTypes':['shop']},"
    "{'id':'nave','doors':'EW','roomTypes':['shrine']},"
    "{'id':'arena','roomTypes':['boss'],'rows':[' ####','##..##','#....#','##..##',' #+##']},"
    "{'id':'vault','roomTypes':['secret'],'rows':['######','######','##..##','##..##','###+##']}",
    "{'id':'hook','rotate':true,'rows':['#+#+#','+...#','#...+','#...#','#...##+#+#','+........+','#..##....#"
    "',"
    "'#........#','##++###+##']},{'id':'cell','doors':'S','rotate':true,'width':3,'height':3}",
};

static void write_layout_fields(FILE *out, Rng *rng, int32_t layout)
{
    if (layout == 1 && rng_below(rng, 4)) {
        fprintf(out, ",'templates':[%s]", template_sets[rng_below(rng, COUNT_OF(template_sets))]);
        fprintf(out, ",'sealDoors':%s", rng_below(rng, 2) ? "true" : "false");
    }
    if (layout == 2) {
        fprintf(out, ",'corridorLength':%d", rng_between(rng, 3, 7));
        fprintf(out, ",'roomShare':%.2f", rng_below(rng, 5) / 4.0);
        fprintf(out, ",'walkLength':%d", rng_below(rng, 2) ? 0 : rng_between(rng, 1, 200));
    }
}

/* None, a few, or very many for this number of rooms. */
static int32_t draw_count(Rng *rng, int32_t rooms)
{
    static const int32_t percents[] = {0, 0, 10, 10, 20, 50};
    return rng_below(rng, 1 + (rooms * percents[rng_below(rng, COUNT_OF(percents))] + 99) / 100);
}

/* The caller frees the result. */
static char *draw_fields(Rng *rng, int32_t layout)
{
    char *fields = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&fields, &length);
    int32_t rooms = rng_between(rng, 1, rng_below(rng, 3) ? 40 : 9);
    fprintf(out, "'layout':'%s','rooms':%d", layouts[layout], rooms);
    static const char *const counts[] = {"loops", "locks", "secretRooms"};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        fprintf(out, ",'%s':%d", counts[i], draw_count(rng, rooms));
    }
    if (rng_below(rng, 2)) {
        fprintf(out, ",'specials':[{'type':'shop','deadEnd':true,'count':%d}",
                1 + draw_count(rng, rooms / 2));
        fprintf(out, ",{'type':'shrine','count':%d}]", 1 + draw_count(rng, rooms / 2));
    }
    fprintf(out, ",'bossRule':'%s'", rng_below(rng, 3) ? "farthest" : "last");
    fprintf(out, ",'gridWidth':%d", rng_below(rng, 2) ? -1 : rng_between(rng, 1, 12));
    fprintf(out, ",'gridHeight':%d", rng_below(rng, 2) ? -1 : rng_between(rng, 1, 12));
    fprintf(out, ",'roomWidth':%d", rng_between(rng, 3, 9));
    fprintf(out, ",'roomHeight':%d", rng_between(rng, 3, 9));
    write_layout_fields(out, rng, layout);
    fclose(out);
    return fields;
}

START_TEST(no_mix_depends_on_its_seed)
{
    Seed seed = seed_from_text("mixes", 1);
    Rng rng;
    rng_open(&rng, &seed, STREAM_LAYOUT, (uint64_t)_i);
    int32_t met = 0;
    for (int32_t mix = 0; mix < MIXES; mix++) {
        char *fields = draw_fields(&rng, _i);
        bool first = playable_unless_unmet("{'seed':%d,%s}", mix, fields);
        for (int32_t i = 1; i < SEEDS_PER_MIX; i++) {
            ck_assert_msg(playable_unless_unmet("{'seed':%d,%s}", mix + i * MIXES, fields) == first, "%s",
                          fields);
        }
        met += first;
        free(fields);
    }
    ck_assert_int_gt(met, MIXES / 2);
}
END_TEST

static const char *const demanding[] = {
    "'rooms':18,'loops':3,'locks':3,'secretRooms':2,'specials':[{'type':'shop','count':2,'deadEnd':true}]",
    ("'rooms':18,'loops':3,'locks':3,'secretRooms':2,'specials':[{'type':'shop','count':2,'deadEnd':true}],"
     "'bossRule':'last'"),
    "'rooms':1",
    "'rooms':2,'locks':1,'secretRooms':3",
    "'rooms':4,'loops':1",
    "'rooms':9,'loops':4",
    "'rooms':10,'specials':[{'type':'shop','count':4,'deadEnd':true}]",
    "'rooms':12,'loops':4,'locks':2",
    "'rooms':30,'locks':28",
    "'rooms':20,'secretRooms':30",
    "'rooms':100,'loops':75",
    "'rooms':60,'gridWidth':10,'gridHeight':10,'loops':4,'locks':4,'secretRooms':4",
    "'rooms':60,'gridWidth':2,'locks':5,'loops':3",
    "'rooms':262,'gridWidth':20,'gridHeight':20",
};

START_TEST(demanding_requests_are_met)
{
    for (int32_t layout = 0; layout < COUNT_OF(layouts); layout++) {
        for (int32_t seed = 0; seed < 8; seed++) {
            expect_playable("{'seed':%d,'layout':'%s','roomWidth':4,'roomHeight':3,%s}", seed,
                            layouts[layout], demanding[_i]);
        }
    }
}
END_TEST

START_TEST(the_largest_floor_takes_hundreds_of_everything)
{
    json_t *reply = call_checked(
        OPERATION_DUNGEON,
        "{'seed':1,'layout':'%s','rooms':10000,'roomWidth':3,'roomHeight':3,'loops':500,'locks':300,"
        "'secretRooms':300,'specials':[{'type':'shop','count':500,'deadEnd':true}]}",
        layouts[_i]);
    /* Memory and time grow with the map's area. */
    ck_assert_int_lt(json_array_size(array_of(json_object_get(reply, "grid"), "cells")), 60000);
    json_decref(reply);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_mix_depends_on_its_seed, 0, COUNT_OF(layouts));
    tcase_add_loop_test(tests, demanding_requests_are_met, 0, COUNT_OF(demanding));
    tcase_add_loop_test(tests, the_largest_floor_takes_hundreds_of_everything, 0, COUNT_OF(layouts));
}
